import type { Severity } from './vitals'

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
