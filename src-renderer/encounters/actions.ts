import { newEncounter, type Encounter } from '@shared/campaign/encounter'
import { withLatestLabels } from '@shared/notes/links'
import { copyName } from '@shared/numbered-name'
import { preparedAgain } from '@shared/player/covers'
import { displayName } from '@shared/rules/sheet'
import { isSame } from '@shared/same'
import { coverNewsOf } from '../secrets/cover-news'
import { campaign } from '../state/campaign'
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
export function duplicateEncounter(source: Encounter, name = copyName(displayName(source))): void {
  const copy = { ...preparedAgain(source), id: newId(), name }
  commit(`duplicate ${displayName(source)}`, { put: [copy] })
  openEncounter(copy.id)
}

export function deleteEncounter(chosen: Encounter): void {
  withLog(chosen, (encounter, log, view) => {
    const name = displayName(encounter)
    const put = withLatestLabels(campaign, [encounter])
    const covers = coverNewsOf(() =>
      commit(`delete ${name}`, { put, remove: [encounter.id, ...log] }, { view }),
    )
    const running = encounter.fight && !encounter.fight.over
    const text = running
      ? `Deleted ${name}, with the wounds, energy and Karma of its fight. To keep those, undo, and end the fight first.`
      : `Deleted ${name}. Undo brings it back.`
    notify(text + covers, running || covers ? 'warning' : undefined)
  })
}

/** Drops the fight and its log, and leaves the encounter as it was prepared. */
export function resetEncounter(chosen: Encounter): void {
  withLog(chosen, (encounter, log, view) => {
    const prepared = preparedAgain(encounter)
    const kept = isSame(prepared.roster, encounter.roster) ? '' : ' Aliases and hiding from the fight stay.'
    const covers = coverNewsOf(() =>
      commit(`reset ${displayName(encounter)}`, { put: [prepared], remove: log }, { view }),
    )
    const text = encounter.fight?.over
      ? 'The encounter is back to how you prepared it. The sheets keep what the fight did to them.'
      : 'The fight is back to how you prepared it, without its wounds, energy and Karma. Undo resumes it.'
    notify(text + kept + covers, covers ? 'warning' : undefined)
  })
}
