import { FIGHT } from '../data/campaign'
import type { Lockstep } from '../support/lockstep'
import { OPENING } from '../support/report'

async function openEncounter(windows: Lockstep, name: string): Promise<void> {
  await windows.press('Mod+2')
  await windows.focus('.runner, .encounter-search')
  await windows.each((window) =>
    window.evaluate(() => document.querySelector<HTMLElement>('.runner [aria-label^="All enc"]')?.click()),
  )
  await windows.click('.encounter-groups button', name)
}

export async function openFight(windows: Lockstep, name: string): Promise<void> {
  await openEncounter(windows, name)
  await windows.focus('.runner')
}

export const inFight = (work: string) => ({ work, changes: '.runner', saves: true })

export async function runner(both: Lockstep): Promise<void> {
  await openFight(both, FIGHT)
  // A round at a time, so that the fight is never decided and each round has other dice.
  await both.repeat(2, async () => {
    await both.time(inFight('next turn'), both.keys(10, 'p'))
    await both.time(inFight('resolving an attack'), both.keys(10, 'Enter'))
    await both.time(inFight('Undo'), both.keys(10, 'Mod+z'))
  })
}

export async function builder(both: Lockstep): Promise<void> {
  await openEncounter(both, 'Ambush')
  await both.repeat(9, async () => {
    await both.focus(
      '.encounter-groups [aria-current="true"] + button, .encounter-groups div:has(> [aria-current="true"]:last-child) > button',
    )
    await both.time(
      { work: 'opening an encounter', changes: '[aria-label="Encounter name"]', limit: OPENING },
      ['Enter'],
    )
  })
  await both.focus('.prepare-side .picker input')
  // With counts, since a bare tag brings in all who have it, and so a larger fight from a larger library.
  const names = ['2 guard', '1 wolf', '3 thugs', '1 monk', '1 spy']
  await both.repeat(names.length, async (index) => {
    await both.time({ work: 'finding a fighter', changes: ':focus, .suggestions' }, [...names[index]!])
    await both.time({ work: 'adding a fighter', changes: '.prepare-side .row', saves: true }, ['Enter'])
  })
  await both.focus('[aria-label^="How many of"]')
  await both.time(
    { work: 'changing a count', changes: ':focus', saves: true },
    both.keys(6, 'ArrowUp', 'ArrowDown'),
  )
  await both.repeat(5, async () => {
    await both.focus('.prepare button', 'Start the fight')
    await both.time({ work: 'starting the fight', changes: '.runner-round', limit: OPENING }, ['Enter'])
    await both.press('Mod+z')
  })
  // Leaving stops the forecast, which would slow whatever is timed next.
  await both.press('Mod+1')
}
