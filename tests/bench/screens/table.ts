import type { Lockstep } from '../support/lockstep'
import { OPENING } from '../support/report'

const TIMES = 7
const LINES = '.journal .long-list > :first-child'

export async function table(both: Lockstep): Promise<void> {
  const enter = (work: string, changes: string, limit?: number) =>
    both.time({ work, changes, limit }, ['Enter'])

  await both.press('Mod+3')
  await both.focus('.journal-line .note-link')
  await both.focus('[aria-label="Jot a line"]')
  await both.repeat(TIMES, async (index) => {
    await both.press(String(index))
    await enter('jotting a line', LINES)
  })
  await both.focus('.party-karma button')
  await both.time({ work: 'awarding Karma', changes: LINES }, both.keys(TIMES, 'Enter'))
  await both.focus('.plan-item input')
  await both.time({ work: 'ticking a scene', changes: '.plan-item[data-done]' }, both.keys(TIMES, ' '))
  await both.repeat(TIMES, async () => {
    await both.click('[aria-label="Everyone roll Awareness"]')
    await both.focus('.drawer [aria-label="Difficulty"]')
    await enter('a party roll', '.drawer')
    await both.press('Mod+z', 'Mod+z')
  })
  await both.repeat(TIMES, async () => {
    await both.click('.contest button', 'Roll')
    await both.focus('.drawer [aria-label^="Dice for"]')
    await enter('a contest’s roll', '.drawer')
    await both.press('Mod+z', 'Mod+z')
  })
  await both.repeat(5, async () => {
    await both.click('.night button', 'End the night')
    await both.focus('.end-night [type="submit"]')
    await enter('ending the night', '.night h2', OPENING)
    await both.focus('.night button', 'Start the night')
    await enter('starting the night', '.night h2', OPENING)
    await both.press('Mod+z', 'Mod+z')
  })
}
