import type { Change, Kind, RecordOf } from '@shared/campaign/records'
import { produce, type Draft } from 'immer'
import { campaign } from './campaign'
import { dismissPassingNotice } from './notices'
import { save } from './saving'
import { remember } from './undo'
import type { View } from './view'

export interface CommitOptions {
  /** Gestures in a row with the same key, such as keystrokes in one field, undo as one. */
  merge?: string
  /** Where Undo goes back to, for a gesture that had to wait. Otherwise it is what is on show. */
  view?: View
}

/** One gesture: shown at once, saved, and undone as a whole. `label` completes "Undo …". */
export function commit(
  label: string,
  { put = [], remove = [] }: Partial<Change>,
  options: CommitOptions = {},
): void {
  if (put.length + remove.length === 0) return
  dismissPassingNotice()
  remember(label, { put, remove }, options.merge ?? null, options.view)
  save({ put, remove })
}

/** Commits an edit to one record, unless it is gone or the edit changes nothing. */
export function update<K extends Kind>(
  kind: K,
  id: string,
  label: string,
  edit: (draft: Draft<RecordOf<K>>) => void,
  options?: CommitOptions,
): void {
  const before = campaign.get(kind, id)
  const after = before && produce(before, (draft) => void edit(draft))
  if (after && after !== before) commit(label, { put: [after] }, options)
}
