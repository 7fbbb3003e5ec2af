import { bleedsOutIn, duration, WOUND_EFFECTS } from '../rules/injury'
import { signed } from '../rules/modifiers'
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

export interface Remark {
  text: string
  about: 'down' | 'wound' | 'bleeding' | 'condition' | 'eruption'
}

/** `Exceptional wound`, `2 Basic wounds`: worst first. */
export function woundNames(wounds: Vitals['wounds']): string[] {
  return SEVERITIES.toReversed().flatMap((severity) => {
    const count = wounds.filter((wound) => wound.severity === severity).length
    const { name } = WOUND_EFFECTS[severity]
    return count === 0 ? [] : count === 1 ? name : `${count} ${name}s`
  })
}

export const conditionName = ({ name }: Pick<Condition, 'name'>): string => name.trim() || 'Condition'

/** Someone's state in words; none for the hale. */
export function remarksOn(vitals: Vitals): Remark[] {
  if (vitals.down === 'dead') return [{ text: 'Dead', about: 'down' }]
  const remarks: Remark[] = []
  const left = bleedsOutIn(vitals)
  if (vitals.down) remarks.push({ text: 'Knocked out', about: 'down' })
  for (const text of woundNames(vitals.wounds)) remarks.push({ text, about: 'wound' })
  if (left !== null) remarks.push({ text: `Bleeds out in ${duration(left)}`, about: 'bleeding' })
  for (const condition of vitals.conditions) {
    const effect = condition.modifier === 0 ? '' : ` ${signed(condition.modifier)}`
    const time = condition.endsIn === null ? '' : ` for ${duration(condition.endsIn)}`
    remarks.push({ text: conditionName(condition) + effect + time, about: 'condition' })
  }
  if (vitals.eruption) remarks.push({ text: 'Erupted', about: 'eruption' })
  return remarks
}
