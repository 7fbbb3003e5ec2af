import { z } from 'zod'
import { idSchema, nameSchema, scoreSchema } from '../limits'
import { handSchema, thrownSchema } from '../rules/dice'
import { karmaSpendSchema } from '../rules/karma'
import { modifiersSchema } from '../rules/modifiers'
import { againstSchema, scoreChoiceSchema } from '../rules/score-tests'
import { resultSchema, testSchema } from '../rules/tests'
import { actionSchema, armKeySchema, attackSchema } from './actions'
import { zoneIdSchema } from './map/state'

export const PLAIN_TESTS = [
  'close',
  'break-away',
  'escape',
  'first-aid',
  'resist',
  'steer',
  'come-down',
  'talk-down',
] as const
export type PlainTest = (typeof PLAIN_TESTS)[number]

const purposeSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('to-hit'), attack: attackSchema }),
  z.object({ type: z.literal('stun') }),
  z.object({ type: z.literal('wound'), lethal: z.boolean() }),
  z.object({ type: z.literal('wreck'), stray: z.boolean() }),
  z.object({ type: z.literal('blast') }),
  z.object({ type: z.literal('score'), score: scoreChoiceSchema, against: againstSchema }),
  z.object({ type: z.enum(PLAIN_TESTS) }),
])
export type Purpose = z.infer<typeof purposeSchema>

const pair = { by: idSchema, on: idSchema }

const testStepSchema = z.object({
  type: z.literal('test'),
  ...pair,
  purpose: purposeSchema,
  test: testSchema,
  /** Set once they are thrown, while Karma is on offer. */
  dice: z.object({ acting: thrownSchema, resisting: thrownSchema }).nullable(),
  karma: z.array(karmaSpendSchema).max(4),
})
export type TestStep = z.infer<typeof testStepSchema>

const rollPurposeSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('initiative') }),
  z.object({ type: z.literal('task') }),
  z.object({ type: z.literal('defence'), inherent: z.boolean(), shares: z.int().min(1) }),
  z.object({ type: z.literal('gut-check'), text: nameSchema, difficulty: scoreSchema }),
])

/** A roll with no opponent. */
const rollStepSchema = z.object({
  type: z.literal('roll'),
  by: idSchema,
  purpose: rollPurposeSchema,
  modifiers: modifiersSchema,
  hand: handSchema,
})
export type RollStep = z.infer<typeof rollStepSchema>

/** A fighter whose state was changed from outside the fight, and how they were until then. */
const outsideChangeSchema = z.object({ fighterId: idSchema, wasDown: z.boolean(), wasErupted: z.boolean() })
export type OutsideChange = z.infer<typeof outsideChangeSchema>

/** Work that a command has left to do. The first step of a fight at rest is a question to a person. */
export const stepSchema = z.discriminatedUnion('type', [
  testStepSchema,
  rollStepSchema,
  z.object({ type: z.literal('offer-counter'), ...pair }),
  z.object({ type: z.literal('offer-interrupt'), by: idSchema, action: actionSchema }),
  z.object({ type: z.literal('offer-distraction'), ...pair }),
  // The zone is that of the target who was missed.
  z.object({ type: z.literal('offer-scenery'), by: idSchema, weapon: armKeySchema, zoneId: zoneIdSchema }),
  z.object({ type: z.literal('offer-casualty'), by: idSchema, zoneId: zoneIdSchema }),
  z.object({
    type: z.literal('perform'),
    by: idSchema,
    action: actionSchema,
    turn: z.enum(['own', 'joined', 'free']),
  }),
  z.object({ type: z.literal('strike'), by: idSchema, attack: attackSchema }),
  // Someone else in the zone of a power, and what its one roll comes to against them.
  z.object({ type: z.literal('caught'), ...pair, attack: attackSchema, result: resultSchema }),
  z.object({
    type: z.literal('blow'),
    ...pair,
    total: z.int(),
    modifiers: modifiersSchema.default([]),
    weapon: armKeySchema.default(''),
    harms: z.boolean(),
    defensiveRoll: z.int().nullable(),
  }),
  z.object({ type: z.literal('end-action'), by: idSchema }),
  z.object({ type: z.literal('begin-round') }),
  z.object({ type: z.literal('catch-up'), changes: z.array(outsideChangeSchema) }),
])
export type Step = z.infer<typeof stepSchema>
export type StepOf<T extends Step['type']> = Extract<Step, { type: T }>

export const involves = (step: Step, fighterId: string): boolean =>
  ('by' in step && step.by === fighterId) || ('on' in step && step.on === fighterId)
