import type { Arrival, OnDuplicate } from '../merge'
import { hasOwnEdits } from './own-edits'
import type { PageArrival } from './pages'

/** A file of Markdown whose note or character has been written or changed in the app. */
export const isEditedHere = (row: Arrival | PageArrival): boolean =>
  row.source.format === 'markdown' &&
  row.twin !== null &&
  hasOwnEdits(row.twin, 'page' in row ? row.page : row.character)

/** Skipping it leaves out nothing that the folder is for: the campaign has it, or has its own version. */
export const isSettled = (row: Arrival | PageArrival): boolean =>
  ('page' in row && row.isHere) || isEditedHere(row)

/**
 * Unless all are added or skipped, newcomers are added, but nobody twice. A folder of Markdown updates what it brought
 * before, where that loses no edit.
 */
export function usualChoice(row: Arrival | PageArrival, forAll: OnDuplicate | null): OnDuplicate {
  if (forAll === 'skip' || ('page' in row && row.isHere)) return 'skip'
  if (forAll === 'keep-both') return forAll
  const updates = row.source.format === 'markdown'
  if (row.twin) return forAll ?? (updates && !isEditedHere(row) ? 'replace' : 'skip')
  return 'repeats' in row && row.repeats && !updates ? 'skip' : 'keep-both'
}
