import { canDefend, guardOf, isPlayer, isVehicle, type Combatant } from './combatant'
import { needsEpicDamage } from './harm'
import type { HouseRules } from './house-rules'
import { firstAidDifficulty, wearOffConditions, withHindrances } from './injury'
import { currentProfile, type Being } from './kaiju'
import { modifier, type Modifier } from './modifiers'
import { WRESTLING } from './profile'
import { rollerOf, type Test } from './tests'
import { withDefenceModifiers } from './to-hit'
import { copyVitals } from './vitals'

function contest(
  actor: Combatant,
  other: Combatant,
  scoreOf: (who: Combatant) => Modifier,
  rules: HouseRules,
): Test {
  return {
    acting: withHindrances([scoreOf(actor)], actor.vitals, 'actions', rules),
    resisting: canDefend(other)
      ? withDefenceModifiers([scoreOf(other)], other, rules)
      : [modifier('No defence', rules.meleeDifficulty, 'range')],
    roller: rollerOf(isPlayer(actor), isPlayer(other) && canDefend(other)),
  }
}

/** House rule: a vehicle neither grapples nor is grappled, and only a giant grapples a giant. */
export function canGrapple(mover: Being, other: Being, rules: HouseRules): boolean {
  if (isVehicle(mover) || isVehicle(other)) return false
  return needsEpicDamage(mover, rules) || !needsEpicDamage(other, rules)
}

/** To enter or leave grappling range: each side's Prowess, as narrowed by what they fight with. */
export function footworkTest(mover: Combatant, other: Combatant, rules: HouseRules): Test {
  const footwork = (who: Combatant): Modifier => {
    const { name, score } = guardOf(who, false, rules)
    return modifier(name, score, 'grappling')
  }
  return contest(mover, other, footwork, rules)
}

export function escapeTest(held: Combatant, holder: Combatant, rules: HouseRules): Test {
  const wrestling = (who: Combatant): Modifier =>
    modifier(WRESTLING, currentProfile(who, rules).wrestling.score, 'grappling')
  return contest(held, holder, wrestling, rules)
}

export function firstAidTest(healer: Being, patient: Being, rules: HouseRules): Test {
  return {
    acting: firstAidSkill(healer, rules),
    resisting: [firstAidDifficulty(patient.vitals)],
    roller: 'acting',
  }
}

/** First aid is rolled at the end of its time, when a short condition has worn off. */
export function healerAfter({ sheet, vitals }: Being, seconds: number): Being {
  const later = copyVitals(vitals)
  wearOffConditions(later, seconds)
  return { sheet, vitals: later }
}

/** House rule: a vehicle does not. */
export const givesFirstAid = (being: Being): boolean => !isVehicle(being)

/** With the healer's own wounds and conditions. */
export function firstAidSkill(healer: Being, rules: HouseRules): Modifier[] {
  const skill = modifier('First Aid', currentProfile(healer, rules).firstAid, 'first-aid')
  return withHindrances([skill], healer.vitals, 'actions', rules)
}
