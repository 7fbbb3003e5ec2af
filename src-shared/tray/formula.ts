import { z } from 'zod'
import { withCommas } from '../numbers'
import { rollDie, type Generator } from '../rules/dice'

// Dice that are no test of the game's: `2d6+1`, `d100`, `3d6 − d4`.

const MOST_DICE = 100
const MOST_SIDES = 1000
const LARGEST_NUMBER = 1_000_000

export interface Formula {
  dice: { sign: 1 | -1; count: number; sides: number }[]
  plus: number
}

const TERM = String.raw`(?:\d*\s*d(?:\d+|%)|\d+)`
const WHOLE = new RegExp(String.raw`^[+-]?\s*${TERM}(?:\s*[+-]\s*${TERM})*$`)
const LONGEST_TEXT = 200

export function parseFormula(text: string): Formula | { problem: string } {
  const plain = text.toLowerCase().replace(/[−–—]/g, '-').replace(/\s+/g, ' ').trim()
  if (plain.length > LONGEST_TEXT || !plain.includes('d') || !WHOLE.test(plain))
    return { problem: 'Type dice such as 2d6+1 or d100.' }
  const formula: Formula = { dice: [], plus: 0 }
  for (const [, minus, count, sides] of plain
    .replaceAll(' ', '')
    .matchAll(/(-?)(?=[\dd])(\d*)(?:d(\d+|%))?/g)) {
    const sign = minus ? -1 : 1
    if (sides === undefined) formula.plus += sign * Number(count)
    else formula.dice.push({ sign, count: Number(count || 1), sides: sides === '%' ? 100 : Number(sides) })
  }
  const thrown = formula.dice.reduce((sum, { count }) => sum + count, 0)
  if (thrown > MOST_DICE || formula.dice.some(({ count }) => count === 0))
    return { problem: `Roll 1 to ${MOST_DICE} dice at once.` }
  if (formula.dice.some(({ sides }) => sides < 2 || sides > MOST_SIDES))
    return { problem: `A die has 2 to ${withCommas(MOST_SIDES)} sides.` }
  if (Math.abs(formula.plus) > LARGEST_NUMBER)
    return { problem: `Add at most ${withCommas(LARGEST_NUMBER)}.` }
  return formula
}

/** `2d6 + 1` */
export function formulaName({ dice, plus }: Formula): string {
  const terms = dice.map(
    ({ sign, count, sides }) => `${sign < 0 ? '−' : '+'} ${count > 1 ? count : ''}d${sides}`,
  )
  if (plus !== 0) terms.push(`${plus < 0 ? '−' : '+'} ${Math.abs(plus)}`)
  return terms.join(' ').replace(/^\+ /, '')
}

export const formulaRollSchema = z.object({
  type: z.literal('formula'),
  /** A die that is taken away is negative. */
  faces: z.array(z.int()).max(MOST_DICE),
  plus: z.int(),
  total: z.int(),
})
export type FormulaRoll = z.infer<typeof formulaRollSchema>

export function rollFormula({ dice, plus }: Formula, generator: Generator): FormulaRoll {
  const faces = dice.flatMap(({ sign, count, sides }) =>
    Array.from({ length: count }, () => sign * rollDie(generator, sides)),
  )
  return { type: 'formula', faces, plus, total: faces.reduce((sum, face) => sum + face, plus) }
}

/** `4 + 3 + 1 = 8` */
export function workingOf({ faces, plus, total }: FormulaRoll): string {
  const terms = [...faces, ...(plus === 0 ? [] : [plus])].map(
    (term) => `${term < 0 ? '−' : '+'} ${Math.abs(term)}`,
  )
  return `${terms.join(' ').replace(/^\+ /, '')} = ${String(total).replace('-', '−')}`
}
