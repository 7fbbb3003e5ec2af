import type { HouseRules } from './house-rules'
import { addModifier, modifier, type Modifier } from './modifiers'
import type { Severity, Vitals, Wound } from './vitals'

export const ROUND_SECONDS = 3
export const STUN_ROUNDS = 3
export const REELING_PENALTY = -3

export const WOUND_EFFECTS = {
  basic: { name: 'Basic wound', penalty: -1, bleedsOutIn: null, firstAid: 0 },
  special: { name: 'Special wound', penalty: -3, bleedsOutIn: 15 * 60, firstAid: 13 },
  exceptional: { name: 'Exceptional wound', penalty: -5, bleedsOutIn: 5 * 60, firstAid: 19 },
} as const satisfies Record<Severity, unknown>

export function newWound(severity: Severity): Wound {
  return { severity, bleedsOutIn: WOUND_EFFECTS[severity].bleedsOutIn }
}

export function woundPenalty(vitals: Vitals, rules: HouseRules): number {
  let total = 0
  for (const { severity } of vitals.wounds) {
    const { penalty } = WOUND_EFFECTS[severity]
    total = rules.woundPenalty === 'sum' ? total + penalty : Math.min(total, penalty)
  }
  return total
}

type Doing = 'actions' | 'defence'

/** Appends what conditions do to an action or to an active defence, and returns the list. */
export function withConditions(list: Modifier[], vitals: Vitals, doing: Doing): Modifier[] {
  for (const { name, modifier, affects } of vitals.conditions) {
    if (affects === 'everything' || affects === doing) addModifier(list, name, modifier, 'conditions')
  }
  return list
}

/** Appends the wound penalty and conditions, and returns the list. */
export function withHindrances(
  list: Modifier[],
  vitals: Vitals,
  doing: Doing,
  rules: HouseRules,
): Modifier[] {
  addModifier(list, 'Wounds', woundPenalty(vitals, rules), 'wounds')
  return withConditions(list, vitals, doing)
}

/** Seconds until the most urgent wound kills; null for someone who is not bleeding. */
export function bleedsOutIn(vitals: Vitals): number | null {
  if (vitals.down === 'dead') return null
  let soonest: number | null = null
  for (const { bleedsOutIn: left } of vitals.wounds)
    if (left !== null) soonest = Math.min(left, soonest ?? left)
  return soonest
}

/** A clock that ends with that time kills too: such a patient is dead before first aid is rolled. */
export const bleedsOutWithin = (vitals: Vitals, seconds: number): boolean =>
  (bleedsOutIn(vitals) ?? Infinity) <= seconds

/** One test treats all of a patient's bleeding, against the hardest wound. */
export function firstAidDifficulty(patient: Vitals): Modifier {
  const bleeding = patient.wounds.filter((wound) => wound.bleedsOutIn !== null)
  const hardest = Math.max(0, ...bleeding.map((wound) => WOUND_EFFECTS[wound.severity].firstAid))
  return modifier('Worst bleeding wound', hardest, 'first-aid')
}

export function stopBleeding(patient: Vitals): void {
  for (const wound of patient.wounds) wound.bleedsOutIn = null
}

/** Runs the bleeding clocks, and says whether one of them killed. */
export function bleed(vitals: Vitals, seconds: number): boolean {
  if (vitals.down === 'dead') return false
  let killed = false
  for (const wound of vitals.wounds) {
    if (wound.bleedsOutIn === null) continue
    wound.bleedsOutIn = Math.max(0, wound.bleedsOutIn - seconds)
    killed ||= wound.bleedsOutIn === 0
  }
  if (killed) vitals.down = 'dead'
  return killed
}

/** Runs the conditions' clocks, and returns the names of those that ended. */
export function wearOffConditions(vitals: Vitals, seconds: number): string[] {
  const ended: string[] = []
  for (const condition of vitals.conditions) {
    if (condition.endsIn === null) continue
    condition.endsIn = Math.max(0, condition.endsIn - seconds)
    if (condition.endsIn === 0) ended.push(condition.name)
  }
  if (ended.length > 0) vitals.conditions = vitals.conditions.filter(({ endsIn }) => endsIn !== 0)
  return ended
}

/** `45 s`, `4 min 57 s`, `2 h 5 min` */
export function duration(seconds: number): string {
  const parts = [
    [Math.floor(seconds / 86_400), 'd'],
    [Math.floor(seconds / 3600) % 24, 'h'],
    [Math.floor(seconds / 60) % 60, 'min'],
    [seconds % 60, 's'],
  ] as const
  const shown = parts.filter(([amount]) => amount > 0).slice(0, 2)
  return shown.map((part) => part.join(' ')).join(' ') || '0 s'
}

export const firstAidRounds = (rules: HouseRules): number => Math.ceil(rules.firstAidSeconds / ROUND_SECONDS)
