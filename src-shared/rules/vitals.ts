import { z } from 'zod'
import { countSchema, listOf, nameSchema, scoreSchema } from '../limits'

export const SEVERITIES = ['basic', 'special', 'exceptional'] as const
export type Severity = (typeof SEVERITIES)[number]

const secondsSchema = z.int().min(0)

const woundSchema = z.object({
  severity: z.enum(SEVERITIES),
  /** Seconds until it kills; null where it does not bleed. */
  bleedsOutIn: secondsSchema.nullable(),
})
export type Wound = z.infer<typeof woundSchema>

const CONDITION_SCOPES = ['everything', 'actions', 'defence'] as const

const conditionSchema = z.object({
  name: nameSchema,
  modifier: scoreSchema,
  affects: z.enum(CONDITION_SCOPES),
  /** Seconds; null lasts until the GM lifts it. */
  endsIn: secondsSchema.nullable(),
  /** It is what was left of a Special stun when its fight ended. */
  stuns: z.literal(true).optional(),
})
export type Condition = z.infer<typeof conditionSchema>

/** What play does to someone. A named character carries it from one fight to the next. */
export const vitalsSchema = z.object({
  wounds: listOf(woundSchema),
  conditions: listOf(conditionSchema),
  down: z.enum(['knocked-out', 'dead']).nullable(),
  karma: countSchema,
  primal: countSchema,
  celestial: countSchema,
  eruption: z
    .object({
      steeredBy: z.enum(['player', 'gm']),
      /** Seconds of the clock, outside combat, until the next point of Primal burns. */
      burnsIn: secondsSchema,
    })
    .nullable(),
})
export type Vitals = z.infer<typeof vitalsSchema>

export function newVitals(fields: Partial<Vitals> = {}): Vitals {
  return {
    wounds: [],
    conditions: [],
    down: null,
    karma: 0,
    primal: 1,
    celestial: 1,
    eruption: null,
    ...fields,
  }
}

/** Spelt out for the same reason as `copyFight`. */
export function copyVitals(vitals: Vitals): Vitals {
  const { down, karma, primal, celestial } = vitals
  return {
    wounds: Array.from(vitals.wounds, (wound) => ({ ...wound })),
    conditions: vitals.conditions.map((condition) => ({ ...condition })),
    down,
    karma,
    primal,
    celestial,
    eruption: vitals.eruption && { ...vitals.eruption },
  }
}
