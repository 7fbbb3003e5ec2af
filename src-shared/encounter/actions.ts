import { z } from 'zod'
import { countSchema, idSchema, nameSchema, scoreSchema } from '../limits'
import { DISTRACTIONS } from '../rules/harm'
import { DRAW_SOURCES } from '../rules/lag'
import { circumstancesSchema } from '../rules/to-hit'

export const armKeySchema = z.string().max(300)

export const attackSchema = z.object({
  type: z.literal('attack'),
  targetId: idSchema,
  weapon: armKeySchema,
  // Range and cover belong to the fight.
  ...circumstancesSchema.omit({ range: true, cover: true }).shape,
  /** Where a called shot that is not to the head aims. */
  location: nameSchema.optional(),
  /** Splits a burst of ten between two adjacent targets. */
  secondTargetId: idSchema.optional(),
})
export type Attack = z.infer<typeof attackSchema>

/** The parts of an attack that the GM has chosen. `resistance` is the tactical order's. */
export const choicesSchema = attackSchema
  .omit({ type: true, counter: true })
  .extend({ resistance: scoreSchema })
  .partial()
export type Choices = z.infer<typeof choicesSchema>

const aimedAt = <T extends string>(type: T): z.ZodObject<{ type: z.ZodLiteral<T>; targetId: z.ZodString }> =>
  z.object({ type: z.literal(type), targetId: idSchema })

/** What a fighter can do with a turn in the standard and the phased order. */
export const actionSchema = z.discriminatedUnion('type', [
  attackSchema,
  z.object({ type: z.literal('draw'), weapon: armKeySchema, from: z.enum(DRAW_SOURCES) }),
  z.object({ type: z.literal('reload'), weapon: armKeySchema, cartridges: countSchema.min(1).optional() }),
  z.object({ type: z.literal('move'), zoneId: idSchema }),
  z.object({ type: z.literal('take-cover') }),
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

export const isMoving = ({ type }: Action): boolean => type === 'move' || type === 'take-cover'

/** These only lead up to an action, so one who came out of a hold still wins a tie after them. */
export const isHalfAction = (action: Action): boolean => action.type === 'draw' || isMoving(action)

/** For an action, or anything else that may name a weapon. */
export const withWeaponRenamed = <T extends object>(part: T, keyNow: (key: string) => string): T =>
  'weapon' in part && typeof part.weapon === 'string' ? { ...part, weapon: keyNow(part.weapon) } : part

/** One, or the two of a split burst. */
export const targetsOf = ({ targetId, secondTargetId }: Attack): string[] =>
  secondTargetId === undefined ? [targetId] : [targetId, secondTargetId]
