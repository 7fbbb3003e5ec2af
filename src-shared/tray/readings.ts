import { severityOf } from '../rules/harm'
import type { HouseRules } from '../rules/house-rules'
import { STUN_ROUNDS, WOUND_EFFECTS } from '../rules/injury'
import { DEGREE_NAMES, succeeds, type Degree } from '../rules/tests'
import type { Severity } from '../rules/vitals'

/** What the rows of a general effect roll stand for. */
export const READINGS = ['degrees', 'stun', 'wound'] as const
export type Reading = (typeof READINGS)[number]
export const READING_NAMES: Record<Reading, string> = { degrees: 'Effect', stun: 'Stun', wound: 'Wound' }

const STUNS: Record<Severity, string> = {
  basic: 'Lose an action',
  special: `Stunned for ${STUN_ROUNDS} rounds`,
  exceptional: 'Knocked out',
}

/** How hard a row is struck; null where it is not. */
export function severityAt(degree: Degree, reading: Reading, rules: HouseRules): Severity | null {
  if (reading !== 'degrees') return severityOf(degree, rules)
  return succeeds(degree) ? degree : null
}

export function effectOf(degree: Degree, reading: Reading, rules: HouseRules): string {
  if (reading === 'degrees') return DEGREE_NAMES[degree]
  const severity = severityAt(degree, reading, rules)
  if (reading === 'stun') return severity ? STUNS[severity] : 'No effect'
  return severity ? WOUND_EFFECTS[severity].name : 'Scratches'
}
