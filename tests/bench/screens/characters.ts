import type { Lockstep } from '../support/lockstep'
import { OPENING } from '../support/report'

export async function characters(both: Lockstep): Promise<void> {
  await both.press('Mod+1')
  await both.focus('[aria-label="Search characters"]')
  await both.time(
    { work: 'a search keystroke', changes: ':focus, .library-count, [aria-posinset="1"]' },
    // Words from the notes, and a misspelt name.
    both.searches('a debt', 'marai'),
  )
  await both.focus('.library-box')
  // The scores too, since neighbours can be namesakes.
  await both.time(
    { work: 'opening a sheet', changes: '.sheet h2, .sheet .number', limit: OPENING },
    both.keys(20, 'ArrowDown'),
  )
  await both.focus('[aria-label="GM notes"]')
  await both.time(
    { work: 'typing in a sheet', changes: ':focus', saves: true },
    both.typed('owes the ferryman '),
  )
  await both.focus('.trait input')
  await both.time(
    { work: 'changing a score', changes: ':focus', saves: true },
    both.keys(6, 'ArrowUp', 'ArrowDown'),
  )
  await both.time(
    { work: 'a new character', changes: '[aria-label="Name"], .library-count', limit: OPENING },
    both.keys(7, 'Mod+n'),
  )
}
