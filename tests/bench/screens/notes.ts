import type { Lockstep } from '../support/lockstep'
import { OPENING } from '../support/report'

export async function notes(both: Lockstep): Promise<void> {
  await both.press('Mod+4')
  await both.focus('[aria-label="Search notes"]')
  // The results are drawn with the letter, but the list scrolls to them a frame later.
  await both.time({ work: 'a search keystroke', changes: ':focus' }, both.searches('a debt', 'region'))
  await both.press(...'harbour')
  await both.focus('.note-list', 'Harbour')
  await both.press('ArrowDown')
  await both.focus('.note-page .cm-content')
  await both.focus('.note-list')
  await both.time(
    { work: 'opening a note', changes: '.note-page h2, .cm-line:last-child', limit: OPENING },
    both.keys(14, 'ArrowDown'),
  )
  await both.focus('[aria-label="Note name"]')
  await both.time(
    { work: 'renaming a note', changes: ':focus, .note-page h2', saves: true },
    both.typed('the ruined old'),
  )
  await both.focus('.note-page .cm-content')
  await both.press('Mod+End')
  await both.time(
    { work: 'typing in a note', changes: '.cm-line:last-child', saves: true },
    both.typed(' and the ferry'),
  )
}
