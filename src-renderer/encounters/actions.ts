import { newEncounter, type Encounter } from '@shared/campaign/encounter'
import { displayName } from '@shared/rules/sheet'
import { commit } from '../state/commit'
import { notify } from '../state/notices'
import { withLog } from '../state/old-log'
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

export function deleteEncounter(chosen: Encounter): void {
  withLog(chosen, (encounter, log) => {
    commit(`delete ${displayName(encounter)}`, { remove: [encounter.id, ...log] })
    if (encounter.fight && !encounter.fight.over)
      notify(
        `Deleted ${displayName(encounter)}, with the wounds, energy and Karma of its fight. To keep those, undo, and end the fight first.`,
        'warning',
      )
    else notify(`Deleted ${displayName(encounter)}. Undo brings it back.`)
  })
}

/** Drops the fight and its log, and leaves the encounter as it was prepared. */
export function resetEncounter(chosen: Encounter): void {
  withLog(chosen, (encounter, log) => {
    commit(`reset ${displayName(encounter)}`, {
      put: [{ ...encounter, fight: null, logLength: 0 }],
      remove: log,
    })
    notify(
      encounter.fight?.over
        ? 'The encounter is back to how you prepared it. The sheets keep what the fight did to them.'
        : 'The fight is back to how you prepared it, without its wounds, energy and Karma. Undo resumes it.',
    )
  })
}
