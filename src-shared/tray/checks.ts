import { z } from 'zod'
import { handChances, mapValues, type Distribution } from '../rules/chances'
import type { Hand, Thrown } from '../rules/dice'
import { EFFECT_ROWS, effectHand, readRows, type RowDice } from '../rules/general-effect'
import type { HouseRules } from '../rules/house-rules'
import { withKarma, type KarmaSpend } from '../rules/karma'
import { sumOf, type Modifier } from '../rules/modifiers'
import {
  DEGREES,
  handOf,
  resultSchema,
  rollOf,
  rollSchema,
  settleTest,
  type Party,
  type Test,
} from '../rules/tests'
import { effectOf, READINGS, type Reading } from './readings'

/** One comparison of dice in the tray. A blast is two, one for Stun and one for Wound. */
export type Check =
  | ({ type: 'test' } & Test)
  | { type: 'total'; acting: Modifier[] }
  | { type: 'rows'; acting: Modifier[]; rowDice: RowDice; reading: Reading; marked: number[] }

export function handFor(check: Check, party: Party, rules: HouseRules): Hand {
  if (check.type === 'test') return handOf(check, party, rules)
  if (party === 'resisting') return 'none'
  return check.type === 'rows' ? effectHand(rules) : rules.dice
}

/** A check with its dice on the table. */
export interface Cast {
  check: Check
  dice: Record<Party, Thrown>
  rowFaces: number[]
}

export const outcomeSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('test'), result: resultSchema }),
  z.object({ type: z.literal('total'), roll: rollSchema }),
  z.object({
    type: z.literal('rows'),
    roll: rollSchema,
    reading: z.enum(READINGS),
    rows: z
      .array(
        z.object({
          difficulty: z.int(),
          die: z.int(),
          total: z.int(),
          degree: z.enum(DEGREES),
          effect: z.string(),
        }),
      )
      .length(EFFECT_ROWS.length),
    marked: z.array(z.int()),
  }),
])
export type Outcome = z.infer<typeof outcomeSchema>

export function outcomeOf(
  { check, dice: thrown, rowFaces }: Cast,
  karma: KarmaSpend[],
  rules: HouseRules,
): Outcome {
  const dice = withKarma(thrown, karma)
  if (check.type === 'test') return { type: 'test', result: settleTest(check, dice, rules) }
  const roll = rollOf(check.acting, dice.acting)
  if (check.type === 'total') return { type: 'total', roll }
  const { reading, marked } = check
  const rows = readRows(roll.total, rowFaces, rules).map((row) => ({
    ...row,
    effect: effectOf(row.degree, reading, rules),
  }))
  return { type: 'rows', roll, reading, rows, marked }
}

/** The exact chance of each total of a performance test. */
export function totalChances(acting: Modifier[], rules: HouseRules): Distribution {
  return mapValues(handChances(rules.dice), (dice) => sumOf(acting) + dice)
}
