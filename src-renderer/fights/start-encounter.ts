import type { Encounter } from '@shared/campaign/encounter'
import { Refused } from '@shared/encounter/refusal'
import { fightChange } from '@shared/fights/fight-change'
import { fightFrom } from '@shared/fights/start-fight'
import { firstFew } from '@shared/numbers'
import { displayName } from '@shared/rules/sheet'
import { campaign } from '../state/campaign'
import { commit } from '../state/commit'
import { notify } from '../state/notices'
import { openPanel } from '../state/panels'
import { newSeed } from '../state/random'
import { openEncounter, useView } from '../state/view'
import { settleWaitingRoll } from '../state/waiting-roll'
import { forgetChoices } from './held-choices'
import { twoFightsWarning } from './two-fights'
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
  openEncounter(id)
  if (encounter.fight) return
  settleWaitingRoll()
  try {
    const joining = encounter.roster.flatMap(
      ({ characterId }) => campaign.get('character', characterId) ?? [],
    )
    const warning = [deletedWarning(encounter), twoFightsWarning(joining, null)].filter(Boolean).join(' ')
    const fight = fightFrom(encounter, campaign, newSeed())
    if (fight.fighters.length === 0) return notify('Add some fighters before the fight starts.')
    const { change } = fightChange({ ...encounter, fight }, { type: 'next-round', byHand })
    forgetChoices(id)
    if (change) commit(`start ${displayName(encounter)}`, change)
    if (warning) notify(warning, 'warning')
  } catch (error) {
    if (!(error instanceof Refused)) throw error
    notify(error.message, 'warning')
  }
}

export const canRehearse = ({ roster }: Encounter): boolean => roster.length > 1

export function rehearse(encounterId: string): void {
  if (!stopsAtUnadded()) openPanel('rehearsal', { encounterId })
}
