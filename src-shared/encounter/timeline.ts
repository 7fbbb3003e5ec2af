import { firstAidRounds } from '../rules/injury'
import { MUZZLE_ROUNDS } from '../rules/lag'
import { signed } from '../rules/modifiers'
import type { Action } from './actions'
import type { Fight } from './fight'
import type { Fighter } from './fighter'
import { bySoonest, isDue } from './orders/countdown'
import { lagOwed, phaseAfter, reloadKind } from './orders/phased'
import { countAfter } from './orders/standard'
import { actionTotals } from './plans'
import { findFighter, isStanding } from './roster'

export interface Upcoming {
  fighter: Fighter
  /** The count, the phase, or the tactical total. */
  at: number
}

/** The actions still to come this round, the acting fighter's first. */
export function upcoming(fight: Fight): Upcoming[] {
  if (fight.order === 'tactical') {
    return fight.slots.flatMap(({ fighterId, total }) => {
      const fighter = findFighter(fight, fighterId)
      return fighter && isStanding(fighter) && total >= 1 ? [{ fighter, at: total }] : []
    })
  }
  const ahead = [fight.actingId, ...fight.interrupted.map(({ fighterId }) => fighterId).reverse()]
  const rank = ({ id, turn }: Fighter): number =>
    ahead.includes(id) && turn.at === fight.count ? ahead.indexOf(id) : ahead.length
  return fight.fighters
    .filter(isDue)
    .sort((a, b) => rank(a) - rank(b) || bySoonest(a, b))
    .map((fighter) => ({ fighter, at: fighter.turn.at ?? 0 }))
}

/** The initiative, or the tactical total of a fighter's first action; for one who only defends, their roll. */
export function rolledPlace({ rules }: Fight, fighter: Fighter): number | undefined {
  const { turn, core } = fighter
  if (!core.roll) return turn.initiative ?? undefined
  const totals = actionTotals(fighter, core.roll, rules).filter((total) => total !== null)
  return totals.length > 0 ? Math.max(...totals) : core.roll.total
}

/** Everyone, by this round's roll, so that a list of them keeps still during the round. Those without one come last. */
export function inRolledOrder(fight: Fight): Fighter[] {
  const places = new Map(fight.fighters.map((fighter) => [fighter, rolledPlace(fight, fighter)]))
  const rolled = (fighter: Fighter): number => places.get(fighter) ?? -Infinity
  const standing = (fighter: Fighter): number =>
    isStanding(fighter) ? 2 : fighter.presence === 'waiting' ? 1 : 0
  return [...fight.fighters].sort((a, b) => {
    if (rolled(a) !== rolled(b)) return rolled(b) - rolled(a)
    return rolled(a) === -Infinity ? standing(b) - standing(a) : b.turn.tiebreak - a.turn.tiebreak
  })
}

/** The count on which a fighter would act again after this action; null where that is not in this round. */
export function nextCountAfter(fight: Fight, fighter: Fighter, action: Action): number | null {
  return fight.order === 'phased' ? phaseAfter(fight, fighter, action) : countAfter(fighter, action)
}

/** The round in which a fighter would be free again after work that takes whole rounds; null for any other action. */
export function freeAgainIn(fight: Fight, fighter: Fighter, action: Action): number | null {
  if (action.type === 'tend') return fight.round + firstAidRounds(fight.rules)
  return reloadKind(fight, fighter, action) === 'muzzle' ? fight.round + MUZZLE_ROUNDS + 1 : null
}

/** When a fighter would act again, such as `then on 8`; empty where the order has nothing to say of it. */
export function thenOn(fight: Fight, fighter: Fighter, action: Action): string {
  const round = freeAgainIn(fight, fighter, action)
  if (round !== null) return `then in round ${round}`
  const next = nextCountAfter(fight, fighter, action)
  if (next !== null) return `then on ${next}`
  if (fight.order !== 'phased') return ''
  const owed = lagOwed(fight, fighter, action)
  return owed > 0 ? `then ${signed(-owed)} to initiative` : 'then next round'
}
