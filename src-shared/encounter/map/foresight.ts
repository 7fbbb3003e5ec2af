import { attackOdds, type AttackOdds } from '../../rules/attack-odds'
import type { Attack } from '../actions'
import type { Fight } from '../fight'
import type { CommonFighter } from '../fighter'
import { forgetPosition } from '../positions'
import { findFighter } from '../roster'
import { strikeOf } from '../strikes'
import { canStrike } from './reach'

/** The fight with one fighter changed, to be read and not played. */
export function asIf<F extends Fight>(fight: F, fighterId: string, changes: Partial<CommonFighter>): F {
  return {
    ...fight,
    fighters: fight.fighters.map((each) => (each.id === fighterId ? { ...each, ...changes } : each)),
  }
}

/** The fight as it would be with a fighter in that zone, to be read and not played. */
export function asIfIn<F extends Fight>(fight: F, fighterId: string, zoneId: string): F {
  if (findFighter(fight, fighterId)?.zoneId === zoneId) return fight
  const moved = asIf(fight, fighterId, { zoneId, takingCover: false, grappling: [], heldBy: null })
  forgetPosition(moved, fighterId)
  return moved
}

/** The odds of an attack if it were made from that zone; null where it could not be made from there. */
export function oddsFrom(
  fight: Fight,
  attackerId: string,
  attack: Attack,
  zoneId: string,
): AttackOdds | null {
  const there = asIfIn(fight, attackerId, zoneId)
  const [attacker, target] = [findFighter(there, attackerId), findFighter(there, attack.targetId)]
  if (!attacker || !target) return null
  const strike = strikeOf(there, attacker, target, attack)
  return canStrike(there, attacker, target, strike.arm) ? attackOdds(strike) : null
}
