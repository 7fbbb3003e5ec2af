import type { Character } from '@shared/campaign/character'
import { settingsOf } from '@shared/campaign/lookups'
import { deedChange, type Deed } from '@shared/party/deeds'
import { endIfSpent } from '@shared/party/eruptions'
import type { HistoryLine } from '@shared/party/history'
import { campaign } from '../state/campaign'
import { commit, type CommitOptions } from '../state/commit'
import { isBeingWrittenUp } from '../state/new-characters'
import { notify } from '../state/notices'
import { newId } from '../state/random'
import type { VitalsProps } from './vitals-edit'

interface DeedOptions extends CommitOptions {
  /** Leaves no line of history. */
  unrecorded?: boolean
}

/** Commits a deed, and answers with the id that its line of history has. */
export function changeVitals(
  characterId: string,
  label: string,
  deed: Deed,
  options: DeedOptions = {},
): string {
  const historyId = newId()
  const character = campaign.get('character', characterId)
  if (!character) return historyId
  let line: HistoryLine | undefined
  const { put, remove } = deedChange(campaign, character, (being) => (line = deed(being)), historyId)
  const kept = options.unrecorded ? put.filter(({ kind }) => kind !== 'history') : put
  commit(label, { put: kept, remove }, options)
  if (line?.isNews) notify(`${line.text}.`)
  return historyId
}

/** Joins an editor of vitals to a character. */
export function editorFor({ id, vitals }: Character): VitalsProps {
  return {
    vitals,
    onChange(edit, label, merge) {
      const deed: Deed = (being) => {
        edit(being.vitals)
        return endIfSpent(being, settingsOf(campaign).rules)
      }
      changeVitals(id, label, deed, { merge: merge && `${id}-${merge}`, unrecorded: isBeingWrittenUp(id) })
    },
  }
}
