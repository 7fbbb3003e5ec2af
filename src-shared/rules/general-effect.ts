import { certainly, combine, handChances, noChances, type DegreeChances } from './chances'
import type { Hand } from './dice'
import type { HouseRules } from './house-rules'
import { degreeOf, type Degree } from './tests'

/** One total meets all of these difficulties at once. */
export const EFFECT_ROWS = [10, 13, 16, 19, 22, 25] as const

/** How many d10 the rows throw between them: one each, one for all, or none and a flat number. */
export const ROW_DICE = { each: EFFECT_ROWS.length, shared: 1, flat: 0 } as const
export type RowDice = keyof typeof ROW_DICE
export const FLAT_DIE = 5

/** The acting side adds one die in every style, since the rows always add one. */
export const effectHand = (rules: HouseRules): Hand => (rules.dice === 'middle' ? 'middle' : 'one-die')

export interface EffectRow {
  difficulty: number
  die: number
  total: number
  degree: Degree
}

/** `faces` holds the rows' dice: six, one or none. */
export function readRows(actingTotal: number, faces: readonly number[], rules: HouseRules): EffectRow[] {
  return EFFECT_ROWS.map((difficulty, index) => {
    const die = faces[index] ?? faces[0] ?? FLAT_DIE
    const total = difficulty + die
    return { difficulty, die, total, degree: degreeOf(actingTotal - total, rules) }
  })
}

/** The exact odds against each row. */
export function rowChances(score: number, rowDice: RowDice, rules: HouseRules): DegreeChances[] {
  const rowDie = rowDice === 'flat' ? certainly(FLAT_DIE) : handChances('one-die')
  const luck = combine(handChances(effectHand(rules)), rowDie, (own, theirs) => own - theirs)
  return EFFECT_ROWS.map((difficulty) => {
    const chances = noChances()
    for (const [edge, chance] of luck) chances[degreeOf(score - difficulty + edge, rules)] += chance
    return chances
  })
}

/** The rows that may stand for a hidden score: its own, or those next below and above it. */
export function rowsAround(score: number): number[] {
  const below = EFFECT_ROWS.findLast((row) => row <= score)
  const above = EFFECT_ROWS.find((row) => row >= score)
  return EFFECT_ROWS.filter((row) => row === below || row === above)
}
