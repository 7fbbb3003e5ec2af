import { counted } from '../numbers'
import { WOUND_EFFECTS } from '../rules/injury'
import { SEVERITIES, type Condition, type Vitals } from '../rules/vitals'

/** Raising the dead stops the clock that killed them, or the next second would kill them again. */
export function setDown(vitals: Vitals, down: Vitals['down']): void {
  vitals.down = down
  if (down === 'dead') return
  for (const wound of vitals.wounds) if (wound.bleedsOutIn === 0) wound.bleedsOutIn = null
}

export function hasClockRunning(vitals: Vitals): boolean {
  if (vitals.down === 'dead') return false
  return (
    vitals.eruption !== null ||
    vitals.wounds.some((wound) => wound.bleedsOutIn !== null) ||
    vitals.conditions.some((condition) => condition.endsIn !== null)
  )
}

/** `Exceptional wound`, `2 Basic wounds`: worst first. */
export function woundNames(wounds: Vitals['wounds']): string[] {
  return SEVERITIES.toReversed().flatMap((severity) => {
    const count = wounds.filter((wound) => wound.severity === severity).length
    const { name } = WOUND_EFFECTS[severity]
    return count === 0 ? [] : count === 1 ? name : counted(count, name)
  })
}

export const conditionName = ({ name }: Pick<Condition, 'name'>): string => name.trim() || 'Condition'
