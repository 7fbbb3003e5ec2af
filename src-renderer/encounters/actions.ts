import { logId, newEncounter, type Encounter } from '@shared/campaign/encounter'
import { fightChange } from '@shared/campaign/fight-change'
import { fightFrom } from '@shared/campaign/start-fight'
import { Refused } from '@shared/encounter/refusal'
import { displayName } from '@shared/rules/sheet'
import { campaign } from '../state/campaign'
import { commit } from '../state/commit'
import { notify } from '../state/notices'
import { newId, newSeed } from '../state/random'
import { openEncounter } from '../state/view'

export function createEncounter(): void {
  const encounter = newEncounter(newId())
  commit('new encounter', { put: [encounter] })
  openEncounter(encounter.id)
}

/** A prepared copy, whatever has become of the original. */
export function duplicateEncounter(source: Encounter): void {
  const copy = { ...source, id: newId(), fight: null, logLength: 0 }
  commit(`duplicate ${displayName(source)}`, { put: [copy] })
  openEncounter(copy.id)
}

const logIds = ({ id, logLength }: Encounter): string[] =>
  Array.from({ length: logLength }, (_, index) => logId(id, index))

export function deleteEncounter(encounter: Encounter): void {
  commit(`delete ${displayName(encounter)}`, { remove: [encounter.id, ...logIds(encounter)] })
  notify(`Deleted ${displayName(encounter)}. Undo brings it back.`)
}

/** Drops the fight and its log, and leaves the encounter as it was prepared. */
export function resetEncounter(encounter: Encounter): void {
  commit(`reset ${displayName(encounter)}`, {
    put: [{ ...encounter, fight: null, logLength: 0 }],
    remove: logIds(encounter),
  })
  notify('The fight is back to how you prepared it. Undo resumes it.')
}

/** Starts a prepared encounter and rolls its first round; goes to one that has already started. */
export function startEncounter(id: string): void {
  const encounter = campaign.get('encounter', id)
  if (!encounter) return
  openEncounter(id)
  if (encounter.fight) return
  try {
    const fight = fightFrom(encounter, campaign, newSeed())
    if (fight.fighters.length === 0) return notify('Add some fighters before the fight starts.')
    const { change } = fightChange({ ...encounter, fight }, { type: 'next-round' })
    if (change) commit(`start ${displayName(encounter)}`, change)
  } catch (error) {
    if (!(error instanceof Refused)) throw error
    notify(error.message, 'problem')
  }
}
