import { charactersIn } from '../data/campaign'
import type { Lockstep } from '../support/lockstep'
import { OPENING } from '../support/report'

const SCREENS = {
  Characters: 'Mod+1',
  Encounters: 'Mod+2',
  Table: 'Mod+3',
  Notes: 'Mod+4',
  Settings: 'Mod+,',
}

export async function findAnything(both: Lockstep): Promise<void> {
  await both.press('Mod+1')
  await both.repeat(7, async () => {
    await both.time({ work: 'opening it', changes: '.palette', limit: OPENING }, ['Mod+k'])
    await both.press('Escape')
  })
  await both.press('Mod+k')
  await both.focus('.palette input')
  await both.time(
    { work: 'a keystroke', changes: ':focus, .palette [role="option"]' },
    both.searches('mill 8', 'debt'),
  )
}

export async function sidePane(both: Lockstep): Promise<void> {
  const cast = charactersIn(both.bench.records())
  await both.press('Mod+3')
  await both.repeat(7, async () => {
    await both.time({ work: 'opening the rules', changes: '.side-pane .page', limit: OPENING }, ['F1'])
    await both.press('F1')
  })
  await both.repeat(7, async (index) => {
    await both.press('Escape', 'Mod+k')
    await both.focus('.palette input')
    await both.each((window) => window.send('Input.insertText', { text: cast[10 + index]!.name }))
    await both.time({ work: 'opening a sheet', changes: '.side-pane .sheet h2', limit: OPENING }, [
      'Shift+Enter',
    ])
  })
  await both.focus('.side-pane [aria-label="GM notes"]')
  await both.time({ work: 'typing in a sheet', changes: ':focus', saves: true }, both.typed('lies about it '))
}

export async function diceTray(both: Lockstep): Promise<void> {
  await both.press('Mod+1')
  await both.repeat(7, async () => {
    await both.time({ work: 'opening it', changes: '.tray', limit: OPENING }, ['F2'])
    await both.press('F2')
  })
  await both.press('F2')
  await both.focus('.tray-numbers input')
  await both.time(
    { work: 'changing the odds', changes: ':focus, .tray' },
    both.keys(6, 'ArrowUp', 'ArrowDown'),
  )
  await both.focus('.tray [type="submit"]')
  await both.time({ work: 'a roll', changes: '.tray' }, both.keys(12, 'Enter'))
}

export async function tabs(both: Lockstep): Promise<void> {
  await both.press(SCREENS.Settings)
  await both.repeat(5, async () => {
    for (const [name, key] of Object.entries(SCREENS))
      await both.time({ work: `to ${name}`, changes: '.top-bar [aria-current]', limit: OPENING }, [key])
  })
}
