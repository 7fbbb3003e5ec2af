import { LIMITS } from '../limits'
import { ROUND_SECONDS } from '../rules/injury'
import type { Fight } from './fight'
import type { Fighter } from './fighter'
import { stunSeconds } from './tasks'

// A fight counts a Special stun in rounds. Between fights it is a condition, which the campaign's clock wears off.

/** As the fight ends. */
export function carryStunOut(fight: Fight, fighter: Fighter): void {
  if (fighter.stunnedThrough === null || fighter.vitals.down) return
  const { conditions } = fighter.vitals
  const stun = { name: 'Stunned', modifier: 0, affects: 'everything', stuns: true } as const
  if (conditions.length < LIMITS.listLength) conditions.push({ ...stun, endsIn: stunSeconds(fight, fighter) })
  fighter.stunnedThrough = null
}

/** As they enter the rounds. A stun that the GM has made endless stays a condition, for them to lift. */
export function bringStunIn(fight: Fight, fighter: Fighter): void {
  const { vitals } = fighter
  const stun = vitals.conditions.find(({ stuns }) => stuns)
  if (!stun?.endsIn) return
  vitals.conditions = vitals.conditions.filter((condition) => condition !== stun)
  fighter.stunnedThrough = fight.round + Math.ceil(stun.endsIn / ROUND_SECONDS) - 1
}
