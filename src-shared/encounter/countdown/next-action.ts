import { firstAidRounds } from '../../rules/injury'
import { MUZZLE_ROUNDS } from '../../rules/lag'
import { signed } from '../../rules/modifiers'
import { isHalfAction, type Action } from '../actions'
import type { CountdownFight } from '../fight'
import type { CountdownFighter } from '../fighter'
import { bySoonest } from './count'
import { lagOwed, phaseAfter, reloadKind } from './phased'
import { countAfter } from './standard'

/** The count on which a fighter would act again after this action; null where that is not in this round. */
export function nextCountAfter(
  fight: CountdownFight,
  fighter: CountdownFighter,
  action: Action,
): number | null {
  return fight.order === 'phased' ? phaseAfter(fight, fighter, action) : countAfter(fight, fighter, action)
}

/** The round in which a fighter would be free again after work that takes whole rounds; null for any other action. */
export function freeAgainIn(fight: CountdownFight, fighter: CountdownFighter, action: Action): number | null {
  if (action.type === 'tend') return fight.round + firstAidRounds(fight.rules)
  return reloadKind(fight, fighter, action) === 'muzzle' ? fight.round + MUZZLE_ROUNDS + 1 : null
}

/** When a fighter would act again, such as `then on 8`; empty where the order has nothing to say of it. */
export function thenOn(fight: CountdownFight, fighter: CountdownFighter, action: Action): string {
  const round = freeAgainIn(fight, fighter, action)
  if (round !== null) return `then in round ${round}`
  const next = nextCountAfter(fight, fighter, action)
  if (next !== null) return `then on ${next}`
  if (fight.order !== 'phased') return ''
  const owed = lagOwed(fight, fighter, action)
  return owed > 0 ? `then ${signed(-owed)} to initiative` : 'then next round'
}

/** Whether a fighter would go before `other`, if this action put the two on the same count. */
export function wouldGoBefore(fighter: CountdownFighter, action: Action, other: CountdownFighter): boolean {
  const cameFromHold = fighter.turn.cameFromHold && isHalfAction(action)
  return bySoonest({ ...fighter, turn: { ...fighter.turn, at: other.turn.at, cameFromHold } }, other) < 0
}
