import type { Encounter } from '@shared/campaign/encounter'
import { startFight } from '@shared/fights/start-fight'
import { firstFew } from '@shared/numbers'
import { displayName } from '@shared/rules/sheet'
import { campaign } from '../state/campaign'
import { commit } from '../state/commit'
import { ignoreSecondClick } from '../state/double-click'
import { notify, warnOf } from '../state/notices'
import { openPanel } from '../state/panels'
import { newSeed } from '../state/random'
import { openEncounter, useView } from '../state/view'
import { stopsAtUnadded } from './unadded'

export const START_KEYS = 'CmdOrCtrl+Enter'

const MOST_NAMED = 3

function deletedWarning({ roster }: Encounter): string {
  const deleted = roster.filter(({ characterId }) => !campaign.get('character', characterId))
  const names = firstFew([...new Set(deleted.map(displayName))], MOST_NAMED)
  return names && `Left out, because they were deleted from the library: ${names}.`
}

/**
 * Starts a prepared encounter and rolls its first round; goes to one that has already started.
 * `byHand` waits at each initiative roll, which is when a shooter declares an opening.
 */
export function startEncounter(id: string, { byHand = false } = {}): void {
  const encounter = campaign.get('encounter', id)
  if (!encounter || (id === useView.getState().encounterId && stopsAtUnadded())) return
  ignoreSecondClick()
  openEncounter(id)
  if (encounter.fight) return
  const { change, refusal } = startFight(campaign, encounter, newSeed(), byHand)
  if (refusal) return notify(refusal.reason, 'warning')
  commit(`start ${displayName(encounter)}`, change)
  warnOf([deletedWarning(encounter)].filter(Boolean))
}

export const canRehearse = ({ roster }: Encounter): boolean => roster.length > 1

export function rehearse(encounterId: string): void {
  if (!stopsAtUnadded()) openPanel('rehearsal', { encounterId })
}

export function balance(encounterId: string): void {
  if (!stopsAtUnadded()) openPanel('balance', { encounterId })
}
