import { isPlayer } from '../rules/combatant'
import { rollDie, type Generator } from '../rules/dice'
import type { HouseRules } from '../rules/house-rules'
import { currentProfile } from '../rules/kaiju'
import { initiativeBoost } from '../rules/profile'
import type { Fighter } from './fighter'

const ROLL_OFF_SIDES = 1_000_000

/** Orders those on the same count, as one number, so that the GM can swap two fighters' by hand. */
export function rollTiebreak(fighter: Fighter, rules: HouseRules, generator: Generator): number {
  const rollOff = rollDie(generator, ROLL_OFF_SIDES) / (ROLL_OFF_SIDES + 1)
  if (rules.ties === 'roll-off') return rollOff
  const score = currentProfile(fighter, rules).initiative + initiativeBoost(fighter.sheet, fighter.speed)
  const player = isPlayer(fighter) ? 1 : 0
  return (rules.ties === 'score-then-players' ? score * 2 + player : player * 10_000 + score) + rollOff
}
