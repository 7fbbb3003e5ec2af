import type { Encounter } from '@shared/campaign/encounter'
import type { CampaignRecord } from '@shared/campaign/records'
import { withAdded } from '@shared/campaign/with-added'
import { crowdingOf } from '@shared/library/roster-entry'
import { produce } from 'immer'
import { campaign } from '../state/campaign'
import { commit } from '../state/commit'
import { notify } from '../state/notices'

/** `field` makes a run of keystrokes one undo. False where the edit passes a limit, which the GM is told. */
export type EditEncounter = (label: string, edit: (draft: Encounter) => void, field?: string) => boolean

/** `added` are new records that the edit refers to. */
export function editorOf({ id }: Encounter, added: CampaignRecord[] = []): EditEncounter {
  return (label, edit, field) => {
    const before = campaign.get('encounter', id)
    const after = before && produce(before, (draft) => void edit(draft))
    if (!after || after === before) return true
    const crowding = crowdingOf(withAdded(campaign, added), before.roster, after.roster)
    if (crowding) notify(crowding, 'warning')
    return !crowding && commit(label, { put: [...added, after] }, { merge: field && `${id}/${field}` })
  }
}
