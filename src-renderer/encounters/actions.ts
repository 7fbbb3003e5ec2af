import { newEncounter, type Encounter } from '@shared/campaign/encounter'
import { preparedAgain } from '@shared/player/covers'
import { displayName } from '@shared/rules/sheet'
import { commit } from '../state/commit'
import { notify } from '../state/notices'
import { withLog } from '../state/old-log'
import { newId } from '../state/random'
import { openEncounter } from '../state/view'
import { coverLostBy } from './lost-cover'

export function createEncounter(): void {
  const encounter = newEncounter(newId())
  commit('new encounter', { put: [encounter] })
  openEncounter(encounter.id)
}

/** A prepared copy, whatever has become of the original. */
export function duplicateEncounter(source: Encounter): void {
  const copy = { ...preparedAgain(source), id: newId() }
  commit(`duplicate ${displayName(source)}`, { put: [copy] })
  openEncounter(copy.id)
}

export function deleteEncounter(chosen: Encounter): void {
  withLog(chosen, (encounter, log) => {
    const name = displayName(encounter)
    const exposed = coverLostBy(() => commit(`delete ${name}`, { remove: [encounter.id, ...log] }))
    const running = encounter.fight && !encounter.fight.over
    const text = running
      ? `Deleted ${name}, with the wounds, energy and Karma of its fight. To keep those, undo, and end the fight first.`
      : `Deleted ${name}. Undo brings it back.`
    notify(text + exposed, running || exposed ? 'warning' : undefined)
  })
}

/** Drops the fight and its log, and leaves the encounter as it was prepared. */
export function resetEncounter(chosen: Encounter): void {
  withLog(chosen, (encounter, log) => {
    const exposed = coverLostBy(() =>
      commit(`reset ${displayName(encounter)}`, { put: [preparedAgain(encounter)], remove: log }),
    )
    const text = encounter.fight?.over
      ? 'The encounter is back to how you prepared it. The sheets keep what the fight did to them.'
      : 'The fight is back to how you prepared it, without its wounds, energy and Karma. Undo resumes it.'
    notify(text + exposed, exposed ? 'warning' : undefined)
  })
}
