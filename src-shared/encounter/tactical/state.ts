import { z } from 'zod'
import { countSchema, idSchema, LIMITS, nameSchema, scoreSchema } from '../../limits'
import { DISTRACTIONS } from '../../rules/harm'
import { rollSchema } from '../../rules/tests'
import { armKeySchema } from '../actions'

/** One declared action in the Tactical Order of Actions. */
const intentSchema = z.object({
  kind: z.enum(['attack', 'defend', 'task', 'no-roll', 'reload', 'smash', 'distract', 'move', 'take-cover']),
  text: nameSchema,
  targetId: idSchema.nullable(),
  weapon: armKeySchema.nullable(),
  adjustment: scoreSchema,
  /** Where a move leads. */
  zoneId: idSchema.optional(),
  /** What a distraction takes off the giant's attacks. */
  penalty: z.literal(DISTRACTIONS).optional(),
})
export type Intent = z.infer<typeof intentSchema>

export const planSchema = z.object({
  intents: z.array(intentSchema).max(LIMITS.declaredActions),
  bonusDice: countSchema.max(LIMITS.coreDice),
  /** Kept from the player display. */
  secret: z.boolean(),
})
export type Plan = z.infer<typeof planSchema>

/** A fighter's standing in the Tactical Order of Actions. */
export const coreSchema = z.object({
  dice: countSchema.max(LIMITS.coreDice),
  fullDice: countSchema.max(LIMITS.coreDice),
  /** Null follows Toughness. */
  endurance: scoreSchema.nullable(),
  size: scoreSchema,
  /** Turns of effort, towards exhaustion. */
  effort: z.int().min(0),
  exerted: z.boolean(),
  /** This turn's declaration, which is also the next turn's default. */
  plan: planSchema.nullable(),
  roll: rollSchema.nullable(),
})
export type Core = z.infer<typeof coreSchema>

/** A declared action's place in a tactical turn. */
export const slotSchema = z.object({
  fighterId: idSchema,
  intent: z.int().min(0),
  total: z.int(),
  tiebreak: z.number(),
  /** A move goes before all else, whatever its total. */
  first: z.boolean().default(false),
})
export type Slot = z.infer<typeof slotSchema>
