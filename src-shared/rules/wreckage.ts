import { withCommas } from '../numbers'
import type { HouseRules } from './house-rules'
import { SEVERITIES, type Severity } from './vitals'

/** The state of a structure or a vehicle, best first. */
export const DAMAGE_STATES = ['intact', 'damaged', 'breached', 'collapsed'] as const
export type DamageState = (typeof DAMAGE_STATES)[number]

const DAMAGE_BY_SEVERITY = { basic: 'damaged', special: 'breached', exceptional: 'collapsed' } as const

export const STRUCTURE_TOUGHNESS = { house: 26, average: 35, skyscraper: 50 } as const

/** House rule: damage does not add up; the worst result stands. */
export function damageAfter(before: DamageState, severity: Severity | null): DamageState {
  const dealt = severity ? DAMAGE_BY_SEVERITY[severity] : 'intact'
  return DAMAGE_STATES.indexOf(dealt) > DAMAGE_STATES.indexOf(before) ? dealt : before
}

/** The degree of blow that leaves a structure so. */
export const severityBehind = (damage: DamageState): Severity | null =>
  SEVERITIES.find((severity) => DAMAGE_BY_SEVERITY[severity] === damage) ?? null

/** House rule: how many of these people a blast of this degree costs. */
export function shareLost(people: number, severity: Severity | null, rules: HouseRules): number {
  return severity ? Math.ceil((people * rules[`${severity}Casualties`]) / 100) : 0
}

export const peopleCount = (count: number): string =>
  `${withCommas(count)} ${count === 1 ? 'person' : 'people'}`

export const casualtyCount = (count: number): string =>
  `${withCommas(count)} ${count === 1 ? 'casualty' : 'casualties'}`

/** `40 people`, or `12 casualties of 40` */
export const peopleText = ({ people, casualties }: { people: number; casualties: number }): string =>
  casualties > 0 ? `${casualtyCount(casualties)} of ${withCommas(people)}` : peopleCount(people)
