import { logId, newEncounter, type Encounter } from '@shared/campaign/encounter'
import { displayName } from '@shared/rules/sheet'
import { commit } from '../state/commit'
import { notify } from '../state/notices'
import { newId } from '../state/random'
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
  notify(
    encounter.fight?.over
      ? 'The encounter is back to how you prepared it. The sheets keep what the fight did to them.'
      : 'The fight is back to how you prepared it. Undo resumes it.',
  )
}
