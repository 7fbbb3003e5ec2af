import { z } from 'zod'
import { counted } from '../numbers'
import { DEGREE_NAMES, succeeds } from '../rules/tests'
import { outcomeSchema, type Outcome } from './checks'
import { formulaRollSchema, type FormulaRoll } from './formula'
import { READING_NAMES } from './readings'

/** A roll as the tray remembers it. Karma to narrate has no outcomes. */
export const pastRollSchema = z.object({
  id: z.string(),
  /** Milliseconds, by the computer's clock. */
  at: z.number(),
  title: z.string(),
  outcomes: z.array(z.union([outcomeSchema, formulaRollSchema])),
  karma: z.int(),
})
export type PastRoll = z.infer<typeof pastRollSchema>

/** A result in a few words. */
export function verdictOf(outcome: Outcome | FormulaRoll): string {
  if (outcome.type === 'formula') return `Total ${outcome.total}`
  if (outcome.type === 'test') return DEGREE_NAMES[outcome.result.degree]
  if (outcome.type === 'total') return `Total ${outcome.roll.total}`
  const { reading, roll, rows } = outcome
  if (reading !== 'degrees') return `${READING_NAMES[reading]} ${roll.total}`
  const beaten = rows.filter((row) => succeeds(row.degree)).length
  const tied = rows.filter((row) => row.degree === 'tie').length
  return `${roll.total} beats ${counted(beaten, 'row')}${tied > 0 ? `, ties ${tied}` : ''}, loses to ${rows.length - beaten - tied}`
}
