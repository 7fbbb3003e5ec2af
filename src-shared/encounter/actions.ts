import { z } from 'zod'
import { countSchema, idSchema, LIMITS, nameSchema, scoreSchema } from '../limits'
import { DISTRACTIONS } from '../rules/harm'
import { circumstancesSchema } from '../rules/to-hit'
import { DRAW_SOURCES } from '../rules/lag'

export const armKeySchema = z.string().max(300)

export const attackSchema = z.object({
  type: z.literal('attack'),
  targetId: idSchema,
  weapon: armKeySchema,
  ...circumstancesSchema.shape,
  /** Where a called shot that is not to the head aims. */
  location: nameSchema.optional(),
  /** Splits a burst of ten between two adjacent targets. */
  secondTargetId: idSchema.optional(),
})
export type Attack = z.infer<typeof attackSchema>

const aimedAt = <T extends string>(type: T): z.ZodObject<{ type: z.ZodLiteral<T>; targetId: z.ZodString }> =>
  z.object({ type: z.literal(type), targetId: idSchema })

/** What a fighter can do with a turn in the standard and the phased order. */
export const actionSchema = z.discriminatedUnion('type', [
  attackSchema,
  z.object({ type: z.literal('draw'), weapon: armKeySchema, from: z.enum(DRAW_SOURCES) }),
  z.object({ type: z.literal('reload'), weapon: armKeySchema, cartridges: countSchema.min(1).optional() }),
  aimedAt('close'),
  aimedAt('break-away'),
  z.object({ type: z.literal('escape') }),
  aimedAt('tend'),
  aimedAt('distract').extend({ penalty: z.literal(DISTRACTIONS) }),
  aimedAt('smash').extend({ weapon: armKeySchema }),
  z.object({ type: z.literal('come-down') }),
  aimedAt('talk-down'),
  z.object({ type: z.literal('other'), text: nameSchema, lag: countSchema.optional() }),
])
export type Action = z.infer<typeof actionSchema>

/** One declared action in the Tactical Order of Actions. */
const intentSchema = z.object({
  kind: z.enum(['attack', 'defend', 'task', 'no-roll']),
  text: nameSchema,
  targetId: idSchema.nullable(),
  weapon: armKeySchema.nullable(),
  adjustment: scoreSchema,
})
export type Intent = z.infer<typeof intentSchema>

export const planSchema = z.object({
  intents: z.array(intentSchema).max(LIMITS.declaredActions),
  bonusDice: countSchema.max(LIMITS.coreDice),
  /** Kept from the player display. */
  secret: z.boolean(),
})
export type Plan = z.infer<typeof planSchema>
