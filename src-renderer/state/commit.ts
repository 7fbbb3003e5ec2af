import type { Change, Kind, RecordOf } from '@shared/campaign/records'
import { refusalOf } from '@shared/campaign/refusal'
import { withSecretNames } from '@shared/campaign/secrecy'
import { withLinksFollowing } from '@shared/notes/follow-renaming'
import { produce, type Draft } from 'immer'
import { campaign } from './campaign'
import { dismissPassingNotice, notify } from './notices'
import { save } from './saving'
import { noteChange } from './typing'
import { remember, renamedSoFar } from './undo'
import type { View } from './view'
import { withJournal } from '@shared/night/lines-of-change'
import { thisMoment } from './journal'

export interface CommitOptions {
  /** Gestures in a row with the same key undo as one. The keystrokes of one visit to a field do so without it. */
  merge?: string
  /** Where Undo goes back to, for a gesture that had to wait. Otherwise it is what is on show. */
  view?: View
  /** For a change that is no news, such as a restore from a backup. */
  unjournalled?: boolean
}

/**
 * One gesture: shown at once, saved, and undone as a whole. `label` completes "Undo …".
 * False where it passes a limit, which the GM is told; nothing has then changed.
 */
export function commit(
  label: string,
  { put = [], remove = [] }: Partial<Change>,
  options: CommitOptions = {},
): boolean {
  if (put.length + remove.length === 0) return true
  const refusal = refusalOf(campaign, put)
  if (refusal) {
    notify(refusal, 'warning')
    return false
  }
  dismissPassingNotice()
  const merge = noteChange() ?? options.merge ?? null
  const retyping = renamedSoFar(merge)
  const linked = withLinksFollowing(campaign, withSecretNames(campaign, { put, remove }, retyping), retyping)
  const change = options.unjournalled ? linked : withJournal(campaign, linked, thisMoment())
  const onAnswer = remember(label, change, merge, options.view)
  void save(change).then(onAnswer)
  return true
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
