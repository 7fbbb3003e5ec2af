import type { Armoury } from '@shared/campaign/armoury'
import { armouryOf } from '@shared/campaign/lookups'
import { produce } from 'immer'
import { campaign } from '../../state/campaign'
import { commit } from '../../state/commit'

/** The first edit gives the campaign an armoury of its own. Edits in a row to one `field` undo as one. */
export function editArmoury(label: string, edit: (draft: Armoury) => unknown, field?: string): void {
  const before = armouryOf(campaign)
  const after = produce(before, (draft) => void edit(draft))
  if (after !== before) commit(label, { put: [after] }, { merge: field && `armoury/${field}` })
}
