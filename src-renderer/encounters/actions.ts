import { newEncounter, withoutFight, type Encounter } from '@shared/campaign/encounter'
import { resetFight } from '@shared/fights/reset-fight'
import { copyName } from '@shared/numbered-name'
import { firstFew } from '@shared/numbers'
import { displayName } from '@shared/rules/sheet'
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
  const copy = { ...withoutFight(source), id: newId(), name }
  commit(`duplicate ${displayName(source)}`, { put: [copy] })
  openEncounter(copy.id)
}

export function deleteEncounter(chosen: Encounter): void {
  withLog(chosen, (encounter, log, view) => {
    const name = displayName(encounter)
    commit(`delete ${name}`, { remove: [encounter.id, ...log] }, { view })
    const running = encounter.fight && !encounter.fight.over
    notify(`Deleted ${name}.${running ? ' The sheets keep what its fight did.' : ''} Undo brings it back.`)
  })
}

const MOST_NAMED = 3

/** Drops the fight and its log, and leaves the encounter as it was prepared. */
export function resetEncounter(chosen: Encounter): void {
  withLog(chosen, (encounter, log, view) => {
    const { put, kept } = resetFight(campaign, encounter)
    commit(`reset ${displayName(encounter)}`, { put, remove: log }, { view })
    if (encounter.fight?.over)
      return notify(
        'The encounter is back to how you prepared it. The sheets keep what the fight did to them.',
      )
    if (kept.length === 0)
      return notify('The fight and its fighters are back to how they began. Undo resumes it.')
    const names = firstFew(kept.map(displayName), MOST_NAMED)
    notify(
      `The fight is reset. These were also changed outside it, so they stay as they are now: ${names}.`,
      'warning',
    )
  })
}
