import { z } from 'zod'
import { thrownSchema, type Hand, type Thrown } from './dice'
import type { HouseRules } from './house-rules'
import { modifiersSchema, sumOf, type Modifier } from './modifiers'
import type { Severity } from './vitals'

/** From the acting side's point of view, worst first. */
export const DEGREES = [
  'exceptional-failure',
  'special-failure',
  'basic-failure',
  'tie',
  'basic',
  'special',
  'exceptional',
] as const
export type Degree = (typeof DEGREES)[number]

export const DEGREE_NAMES: Record<Degree, string> = {
  'exceptional-failure': 'Exceptional failure',
  'special-failure': 'Special failure',
  'basic-failure': 'Failure',
  tie: 'Tie',
  basic: 'Basic success',
  special: 'Special success',
  exceptional: 'Exceptional success',
}

export const PARTIES = ['acting', 'resisting'] as const
export type Party = (typeof PARTIES)[number]
export const opponentOf = (party: Party): Party => (party === 'acting' ? 'resisting' : 'acting')

export const testSchema = z.object({
  acting: modifiersSchema,
  resisting: modifiersSchema,
  /** Who throws the dice in the plus/minus style. */
  roller: z.enum(PARTIES),
})
export type Test = z.infer<typeof testSchema>

/** One side's score and dice. With no opponent, this is a whole performance test. */
export const rollSchema = z.object({ modifiers: modifiersSchema, dice: thrownSchema, total: z.int() })
export type Roll = z.infer<typeof rollSchema>

export const resultSchema = z.object({
  acting: rollSchema,
  resisting: rollSchema,
  margin: z.int(),
  degree: z.enum(DEGREES),
})
export type TestResult = z.infer<typeof resultSchema>

export function degreeOf(margin: number, rules: HouseRules): Degree {
  if (margin === 0) return 'tie'
  const size = Math.abs(margin)
  if (size >= rules.exceptionalMargin) return margin > 0 ? 'exceptional' : 'exceptional-failure'
  if (size >= rules.specialMargin) return margin > 0 ? 'special' : 'special-failure'
  return margin > 0 ? 'basic' : 'basic-failure'
}

/** A Tie is not a success. */
export function succeeds(degree: Degree): degree is Severity {
  return degree === 'basic' || degree === 'special' || degree === 'exceptional'
}

/** The player character rolls, attacking or defending; if both or neither are, the acting side. */
export function rollerOf(actingIsPlayer: boolean, resistingIsPlayer: boolean): Party {
  return resistingIsPlayer && !actingIsPlayer ? 'resisting' : 'acting'
}

export function handOf(test: Test, party: Party, rules: HouseRules): Hand {
  return rules.dice === 'plus-minus' && test.roller !== party ? 'none' : rules.dice
}

export function rollOf(modifiers: Modifier[], dice: Thrown): Roll {
  return { modifiers, dice, total: sumOf(modifiers) + dice.value }
}

export function settleTest(test: Test, dice: Record<Party, Thrown>, rules: HouseRules): TestResult {
  const acting = rollOf(test.acting, dice.acting)
  const resisting = rollOf(test.resisting, dice.resisting)
  const margin = acting.total - resisting.total
  return { acting, resisting, margin, degree: degreeOf(margin, rules) }
}
