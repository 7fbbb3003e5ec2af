import type { Character } from '@shared/campaign/character'
import { scoreHistory } from '@shared/party/history'
import { displayName, type Form } from '@shared/rules/sheet'
import { produce } from 'immer'
import { campaign } from '../../state/campaign'
import { commit } from '../../state/commit'
import { isBeingWrittenUp } from '../../state/new-characters'

/** One of a character's two forms. Parts of the sheet take this, not the character, to redraw only for their own edits. */
export interface FormRef {
  id: string
  erupted: boolean
}

/** `what` completes "Undo edit Guard’s …". Edits in a row to one `field` undo as one. */
export function editSheet(
  id: string,
  what: string,
  edit: (draft: Character) => unknown,
  field?: string,
): void {
  const before = campaign.get('character', id)
  const after = before && produce(before, (draft) => void edit(draft))
  if (!before || !after || after === before) return
  const { put = [], remove } = isBeingWrittenUp(id) ? {} : scoreHistory(campaign, before, after)
  const options = { merge: field && `${id}/${field}` }
  commit(`edit ${displayName(after)}’s ${what}`, { put: [after, ...put], remove }, options)
}

export function editForm(
  { id, erupted }: FormRef,
  what: string,
  edit: (form: Form, draft: Character) => unknown,
  field?: string,
): void {
  const inForm = (draft: Character): unknown =>
    erupted ? draft.erupted && edit(draft.erupted, draft) : edit(draft, draft)
  editSheet(id, what, inForm, field && `${erupted}/${field}`)
}

/** Tells the erupted form's controls from the small form's. */
export const labelIn = ({ erupted }: Pick<FormRef, 'erupted'>, label: string): string =>
  erupted ? `Erupted ${label}` : label
