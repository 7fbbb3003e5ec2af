import type { Character } from '@shared/campaign/character'
import { settingsOf } from '@shared/campaign/lookups'
import { deedChange, type Deed } from '@shared/party/changes'
import { beingNow } from '@shared/party/engaged'
import { endIfSpent, endingOf } from '@shared/party/eruptions'
import { changeHeals } from '@shared/rules/kaiju'
import { isBeingWrittenUp } from '../characters/new-characters'
import { campaign } from '../state/campaign'
import { commit, type CommitOptions } from '../state/commit'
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
  const { put, remove } = deedChange(campaign, character, deed, historyId)
  const kept = options.unrecorded ? put.filter(({ kind }) => kind !== 'history') : put
  const { vitals: before } = beingNow(campaign, character)
  commit(label, { put: kept, remove }, options)
  const after = beingNow(campaign, campaign.get('character', characterId) ?? character)
  if (before.eruption && !after.vitals.eruption && after.vitals.primal === 0)
    notify(`${endingOf(after, changeHeals(before, settingsOf(campaign).rules))}.`)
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
