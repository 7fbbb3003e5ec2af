import { z } from 'zod'
import { idSchema, textSchema } from '../limits'
import { modifiersSchema } from '../rules/modifiers'
import { STYLE_IDS } from '../rules/styles'
import { resultSchema, rollSchema } from '../rules/tests'
import { SEVERITIES } from '../rules/vitals'
import { DAMAGE_STATES } from '../rules/wreckage'
import { PLAIN_TESTS } from './steps'

/** Things that happen without dice. */
export const FACTS = [
  'joins',
  'arrives',
  'removed',
  'flees',
  'surrenders',
  'holds',
  'interrupts',
  'stopped',
  'recovers',
  'stun-ends',
  'draws',
  'reloads',
  'begins-reload',
  'tends',
  'task-broken',
  'acts',
  'takes-hold',
  'hold-ends',
  'no-harm',
  'distracts',
  'bleeds-out',
  'condition-ends',
  'karma',
  'backlash',
  'erupts',
  'burns',
  'burns-out',
  'spends',
  'power',
  'calms',
  'cancels',
  'fizzles',
  'exhausted',
  'overruled',
  'lapses',
  'takes-cover',
  'stray-shot',
  'casualties',
  'rises',
  'retreats',
  'afflicts',
] as const
export type Fact = (typeof FACTS)[number]

/** What an attack's event calls a vehicle's bare hands, and its head. */
export const RAM = 'ram'
export const WEAK_POINT = 'weak point'

const pair = { by: idSchema, on: idSchema }
const tested = { ...pair, result: resultSchema }
const severitySchema = z.enum(SEVERITIES).nullable()

/** Events name fighters by id, so that the GM's log and the players' screen can each use their own names. */
export const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('round'), round: z.int() }),
  z.object({ type: z.literal('time'), seconds: z.int() }),
  z.object({ type: z.literal('ruling'), text: textSchema }),
  z.object({ type: z.literal('end') }),
  z.object({
    type: z.literal('fact'),
    fact: z.enum(FACTS),
    by: idSchema,
    on: idSchema.nullable(),
    text: textSchema,
  }),
  z.object({ type: z.enum(['initiative', 'task-roll', 'defence-roll']), by: idSchema, roll: rollSchema }),
  z.object({
    type: z.literal('attack'),
    ...tested,
    weapon: textSchema,
    style: z.enum(STYLE_IDS),
    location: textSchema,
    counter: z.boolean(),
    /** Null is a miss. */
    hit: z.enum(['tie', ...SEVERITIES]).nullable(),
  }),
  z.object({ type: z.literal('stun'), ...tested, severity: severitySchema }),
  z.object({ type: z.literal('wound'), ...tested, severity: severitySchema, killed: z.boolean() }),
  z.object({
    type: z.literal('wreck'),
    ...tested,
    /** What this blow made of it; `intact` where it is no worse than it was. */
    damage: z.enum(DAMAGE_STATES),
  }),
  z.object({ type: z.literal('blast'), ...tested, lost: z.int() }),
  z.object({
    type: z.literal('move'),
    by: idSchema,
    zoneId: idSchema,
    /** Its name at the time; empty where the reader may not know it. */
    zone: textSchema,
    /** The GM placed them. */
    ruled: z.boolean(),
  }),
  z.object({ type: z.literal('test'), ...tested, purpose: z.enum([...PLAIN_TESTS, 'score']) }),
  z.object({
    type: z.literal('blow'),
    ...pair,
    total: z.int(),
    /** Those that the total includes, beyond the roll. */
    modifiers: modifiersSchema.default([]),
    defence: z.int(),
    divisor: z.int(),
    lost: z.int(),
    /** `touch` is the hit of a power that does no harm. */
    effect: z.enum(['miss', 'touch', 'hit', 'immune', 'knockout', 'mortal']),
  }),
  z.object({
    type: z.literal('gut-check'),
    by: idSchema,
    roll: rollSchema,
    text: textSchema,
    difficulty: z.int(),
    passed: z.boolean(),
  }),
])
export type FightEvent = z.infer<typeof eventSchema>

export type EventOf<T extends FightEvent['type']> = FightEvent & { type: T }

export const isOrderRoll = (
  event: FightEvent,
): event is EventOf<'initiative' | 'task-roll' | 'defence-roll'> =>
  event.type === 'initiative' || event.type === 'task-roll'
