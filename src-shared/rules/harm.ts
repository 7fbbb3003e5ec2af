import { isPlayer, isVehicle } from './combatant'
import type { HouseRules } from './house-rules'
import { woundPenalty } from './injury'
import { currentProfile, type Being } from './kaiju'
import { addModifier, modifier, type Modifier } from './modifiers'
import type { Arm } from './profile'
import { MUNDANE_LIMIT } from './scores'
import { rollerOf, succeeds, type Degree, type Test } from './tests'
import type { Hit, Strike } from './to-hit'
import type { Severity } from './vitals'

export type Harm = 'stun' | 'wound'

export const HIT_QUALITY: Record<Hit, { name: string; bonus: number }> = {
  tie: { name: 'Graze', bonus: -3 },
  basic: { name: 'Basic hit', bonus: 0 },
  special: { name: 'Special hit', bonus: 3 },
  exceptional: { name: 'Exceptional hit', bonus: 6 },
}

/** Giants, and vehicles of giant Toughness, take only epic damage. */
export function needsEpicDamage(target: Being, rules: HouseRules): boolean {
  const { giant, toughness } = currentProfile(target, rules)
  return isVehicle(target) ? toughness > MUNDANE_LIMIT : giant
}

export function canHarm(arm: Arm, target: Being, rules: HouseRules): boolean {
  return arm.epic || !needsEpicDamage(target, rules)
}

/** A weapon's Stun or Wound rating in these hands now, before the quality of the hit. */
export function ratingModifiers(wielder: Being, arm: Arm, harm: Harm, rules: HouseRules): Modifier[] {
  const { base, value } = harm === 'stun' ? arm.weapon.stun : arm.weapon.wound
  if (base === 'fixed') return [modifier(arm.key, value, 'damage')]
  const strength = modifier('Strength', currentProfile(wielder, rules).damage, 'damage')
  const list = value === 0 ? [strength] : [strength, modifier(arm.key, value, 'damage')]
  addModifier(list, 'Wounds', woundPenalty(wielder.vitals, rules), 'wounds')
  return list
}

export function toughnessModifiers(target: Being, toHead: boolean, rules: HouseRules): Modifier[] {
  const { toughness, armor } = currentProfile(target, rules)
  const own = modifier('Toughness', toughness, 'damage')
  const worn =
    toHead && rules.separateHeadArmor
      ? modifier('Head armor', armor.head, 'damage')
      : modifier('Armor', armor.body, 'damage')
  return worn.value === 0 ? [own] : [own, worn]
}

export function harmTest({ attacker, defender, arm, how, rules }: Strike, hit: Hit, harm: Harm): Test {
  const acting = ratingModifiers(attacker, arm, harm, rules)
  const { name, bonus } = HIT_QUALITY[hit]
  addModifier(acting, name, bonus, 'hit-quality')
  if (arm.weapon.pointImpact) addModifier(acting, 'Point-impact', bonus, 'hit-quality')
  if (how.extraDamage) addModifier(acting, 'Extra damage', how.extraDamage, 'situation')
  return {
    acting,
    resisting: toughnessModifiers(defender, how.style === 'called-head', rules),
    roller: rollerOf(isPlayer(attacker), isPlayer(defender)),
  }
}

/** What a Stun or Wound test deals; null is nothing, or a scratch. */
export function severityOf(degree: Degree, rules: HouseRules): Severity | null {
  if (succeeds(degree)) return degree
  return degree === 'tie' && rules.damageTie === 'basic' ? 'basic' : null
}

/** An Exceptional hit kills at once if its Wound is Exceptional too. */
export const isLethal = (hit: Hit): boolean => hit === 'exceptional'
export const kills = (lethal: boolean, wound: Severity | null): boolean => lethal && wound === 'exceptional'

/** What mundane attacks can take off a giant's own. */
export const DISTRACTIONS = [1, 2, 3] as const
export type Distraction = (typeof DISTRACTIONS)[number]

/** House rule: the bigger the squad, the worse the distraction. */
export function squadDistraction(size: number): Distraction {
  return size >= 6 ? 3 : size >= 3 ? 2 : 1
}
