import { z } from 'zod'
import { countSchema, scoreSchema } from '../limits'
import { canDefend, guardOf, inGrapplingRange, isPlayer, isVehicle, type Combatant } from './combatant'
import { RANGES, type HouseRules, type Range } from './house-rules'
import { REELING_PENALTY, withHindrances } from './injury'
import { currentProfile, energyBonus } from './kaiju'
import { addModifier, modifier, type Modifier } from './modifiers'
import { WRESTLING, type Arm } from './profile'
import { STYLE_IDS, STYLES } from './styles'
import { rollerOf, succeeds, type Degree, type Test } from './tests'
import type { Severity } from './vitals'

export const REACH_BONUS = 3
export const BURSTS = [3, 5, 10] as const
/** The one burst that can be split between two targets. */
export const SPLIT_BURST = 10
export const BURST_BONUS = { 3: 1, 5: 2, 10: 3 } as const

export const RANGE_NAMES: Record<Range, string> = {
  'point-blank': 'Point-blank',
  short: 'Short range',
  medium: 'Medium range',
  long: 'Long range',
  extreme: 'Extreme range',
}

/** How one attack is made. */
export const circumstancesSchema = z.object({
  style: z.enum(STYLE_IDS),
  range: z.enum(RANGES).optional(),
  unaware: z.boolean().optional(),
  cover: countSchema.optional(),
  situation: scoreSchema.optional(),
  extraDamage: scoreSchema.optional(),
  burst: z.literal(BURSTS).optional(),
  primal: countSchema.optional(),
  /** A winning wrestler takes a hold in place of damage. */
  forHold: z.boolean().optional(),
  /** It is a counterattack. */
  counter: z.boolean().optional(),
})
export type Circumstances = z.infer<typeof circumstancesSchema>

/** One attack, as the engine and the odds both take it. */
export interface Strike {
  attacker: Combatant
  defender: Combatant
  arm: Arm
  how: Circumstances
  rules: HouseRules
}

/** A Tie is a graze. */
export type Hit = 'tie' | Severity

const defends = ({ defender, how }: Strike): boolean => !how.unaware && canDefend(defender)

export function shotRange(strike: Strike): Range {
  const { attacker, defender, how, rules } = strike
  return inGrapplingRange(attacker, defender) ? rules.grapplingRange : (how.range ?? rules.defaultRange)
}

function attackModifiers({ attacker, defender, arm, how, rules }: Strike): Modifier[] {
  const list = [modifier(arm.scoreName, arm.score, 'to-hit')]
  const style = STYLES[how.style]
  addModifier(list, style.name, style.toHit, style.weapons === 'any' ? 'called-shot' : 'styles')
  if (how.burst) addModifier(list, `Burst of ${how.burst}`, BURST_BONUS[how.burst], 'bursts')
  if (how.cover) addModifier(list, 'Cover', -how.cover, 'situation')
  if (defender.takingCover && arm.weapon.ranged)
    addModifier(list, 'Taking cover', -rules.takeCoverBonus, 'zones')
  if (how.situation) addModifier(list, 'Situation', how.situation, 'situation')
  if (how.primal) list.push(energyBonus('primal', how.primal, rules))
  if (attacker.distraction) addModifier(list, 'Distracted', -attacker.distraction, 'epic-damage')
  return withHindrances(list, attacker.vitals, 'actions', rules)
}

/** Appends all that bears on an active defence, and returns the list. */
export function withDefenceModifiers(list: Modifier[], defender: Combatant, rules: HouseRules): Modifier[] {
  const stance = STYLES[defender.stance]
  addModifier(list, stance.name, stance.defence, 'styles')
  if (defender.reeling) addModifier(list, 'Reeling', REELING_PENALTY, 'stun')
  if (defender.heldBy !== null) addModifier(list, 'Held', -rules.heldPenalty, 'grappling')
  return withHindrances(list, defender.vitals, 'defence', rules)
}

function rangedDefence(strike: Strike, acting: Modifier[]): Modifier[] {
  const { defender, rules } = strike
  const range = shotRange(strike)
  const difficulty = modifier(RANGE_NAMES[range], rules.rangeDifficulty[range], 'range')
  if (!defends(strike)) return [difficulty]
  if (range === 'point-blank' && !inGrapplingRange(strike.attacker, defender))
    addModifier(acting, RANGE_NAMES[range], rules.pointBlankBonus, 'range')
  const { dodging } = currentProfile(defender, rules)
  const rangeIsHarder = rules.rangeHelpsDodging && difficulty.value > dodging
  return withDefenceModifiers(
    [rangeIsHarder ? difficulty : modifier('Dodging', dodging, 'to-hit')],
    defender,
    rules,
  )
}

function meleeDefence(strike: Strike, acting: Modifier[]): Modifier[] {
  const { attacker, defender, arm, rules } = strike
  const grappling = inGrapplingRange(attacker, defender)
  const reach = grappling ? -REACH_BONUS : REACH_BONUS
  if (!defends(strike)) {
    if (arm.weapon.long) addModifier(acting, 'Reach', reach, 'reach')
    return [modifier('No defence', rules.meleeDifficulty, 'range')]
  }
  let guard = guardOf(defender, grappling, rules)
  const wrestling = currentProfile(defender, rules).wrestling.score
  if (grappling && defender.defendsWith === null && wrestling > guard.score) {
    guard = { name: WRESTLING, score: wrestling, long: false }
  }
  const resisting = [modifier(guard.name, guard.score, 'to-hit')]
  if (arm.weapon.long !== guard.long) addModifier(guard.long ? resisting : acting, 'Reach', reach, 'reach')
  return withDefenceModifiers(resisting, defender, rules)
}

export function toHitTest(strike: Strike): Test {
  const acting = attackModifiers(strike)
  const resisting = strike.arm.weapon.ranged ? rangedDefence(strike, acting) : meleeDefence(strike, acting)
  const defenderRolls = defends(strike) && isPlayer(strike.defender)
  return { acting, resisting, roller: rollerOf(isPlayer(strike.attacker), defenderRolls) }
}

/** Null is a miss. Any hit to the head is Exceptional. */
export function hitOf(degree: Degree, how: Circumstances): Hit | null {
  if (degree !== 'tie' && !succeeds(degree)) return null
  return how.style === 'called-head' ? 'exceptional' : degree
}

export const takesHold = (degree: Degree, how: Circumstances): boolean =>
  how.forHold === true && succeeds(degree)

/** House rule: the reeling may counterattack; the held and vehicles may not. */
export function canCounter(defender: Combatant): boolean {
  return canDefend(defender) && defender.heldBy === null && !isVehicle(defender)
}

export function offersCounter(strike: Strike, degree: Degree): boolean {
  if (degree !== 'special-failure' && degree !== 'exceptional-failure') return false
  if (strike.how.counter && !strike.rules.countersCanBeCountered) return false
  return !strike.arm.weapon.ranged && defends(strike) && canCounter(strike.defender)
}
