import { z } from 'zod'
import { countSchema, idSchema, nameSchema, scoreSchema } from '../limits'
import { LONGEST_GOAL } from '../rules/lead'
import { scoreChoiceSchema } from '../rules/score-tests'

// What the GM keeps track of at the table, outside a fight.

export const MOST_SEGMENTS = 24

export const countdownSchema = z.object({
  kind: z.literal('countdown'),
  id: idSchema,
  name: nameSchema,
  segments: z.int().min(1).max(MOST_SEGMENTS),
  filled: z.int().min(0).max(MOST_SEGMENTS),
})
export type Countdown = z.infer<typeof countdownSchema>

/** It has happened once the campaign's clock has reached it. */
export const timedEventSchema = z.object({
  kind: z.literal('event'),
  id: idSchema,
  name: nameSchema,
  at: z.int().min(0),
})
export type TimedEvent = z.infer<typeof timedEventSchema>

/** A character, and the score that they use. */
export const contenderSchema = z.object({ characterId: idSchema, score: scoreChoiceSchema })
export type Contender = z.infer<typeof contenderSchema>

/** An opponent, or a difficulty. */
export const oppositionSchema = z.union([scoreSchema, contenderSchema])
export type Opposition = z.infer<typeof oppositionSchema>

/** The track of a chase or an interrogation. Each of its rolls is a scene, so other rolls can come between them. */
export const contestSchema = z.object({
  kind: z.literal('contest'),
  id: idSchema,
  name: nameSchema,
  acting: contenderSchema,
  resisting: oppositionSchema,
  /** The lead that wins. */
  goal: z.int().min(1).max(LONGEST_GOAL),
  /** The acting side's. */
  lead: z.int().min(-LONGEST_GOAL).max(LONGEST_GOAL),
  rolls: countSchema,
  /** The chance gives the opponent's score away, so the display has it only if the GM says so. */
  playersSeeChance: z.boolean(),
})
export type Contest = z.infer<typeof contestSchema>
