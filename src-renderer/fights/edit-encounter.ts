import type { Encounter } from '@shared/campaign/encounter'
import { crowdingOf } from '@shared/library/roster-entry'
import { produce } from 'immer'
import { campaign } from '../state/campaign'
import { commit } from '../state/commit'
import { notify } from '../state/notices'

/** `field` makes a run of keystrokes one undo. False where the edit passes a limit, which the GM is told. */
export type EditEncounter = (label: string, edit: (draft: Encounter) => void, field?: string) => boolean

export function editorOf({ id }: Encounter): EditEncounter {
  return (label, edit, field) => {
    const before = campaign.get('encounter', id)
    const after = before && produce(before, (draft) => void edit(draft))
    if (!after || after === before) return true
    const crowding = crowdingOf(campaign, before.roster, after.roster)
    if (crowding) notify(crowding, 'warning')
    return !crowding && commit(label, { put: [after] }, { merge: field && `${id}/${field}` })
  }
}
