import { LIMITS } from '../limits'
import { ROUND_SECONDS } from './injury'
import type { Arm } from './profile'
import { displayName, type ConditionEffect } from './sheet'
import type { Vitals } from './vitals'

/** The condition that an arm gives in place of harm, if it is such a power. */
export function conditionOf({ power }: Arm): ConditionEffect | undefined {
  return power?.effect.type === 'condition' ? power.effect : undefined
}

/** House rule: nobody dodges a condition that helps them, so it needs no roll. */
export const isBoon = (arm: Arm): boolean => (conditionOf(arm)?.modifier ?? 0) > 0

export const coversZone = ({ power }: Arm): boolean => power?.effect.at === 'zone'

/** House rule: it takes the place of a condition of the same name. */
export function giveCondition(vitals: Vitals, effect: ConditionEffect): void {
  const [name, { modifier, rounds }] = [displayName(effect), effect]
  const others = vitals.conditions.filter((condition) => condition.name !== name)
  if (others.length >= LIMITS.listLength) return
  const endsIn = rounds === null ? null : rounds * ROUND_SECONDS
  vitals.conditions = [...others, { name, modifier, affects: 'everything', endsIn }]
}
