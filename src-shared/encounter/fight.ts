import { z } from 'zod'
import { idSchema, LIMITS, listOf, nameSchema, scoreSchema } from '../limits'
import { generatorStateSchema } from '../rules/dice'
import { houseRulesSchema } from '../rules/house-rules'
import { DAMAGE_STATES } from '../rules/wreckage'
import { actionSchema } from './actions'
import { fighterSchema } from './fighter'
import { stepSchema } from './steps'

export const ORDERS = ['standard', 'phased', 'tactical'] as const
export type OrderId = (typeof ORDERS)[number]
export const ORDER_NAMES: Record<OrderId, string> = {
  standard: 'Standard',
  phased: 'Phased',
  tactical: 'Tactical',
}

/** Whose rolls the app waits for; it makes the others itself. */
export const ASKS = ['nobody', 'players', 'everyone'] as const
export type Asks = (typeof ASKS)[number]

export const sideSchema = z.object({ id: idSchema, name: nameSchema })
export type Side = z.infer<typeof sideSchema>

export const structureSchema = z.object({
  id: idSchema,
  name: nameSchema,
  toughness: scoreSchema,
  damage: z.enum(DAMAGE_STATES),
})
export type Structure = z.infer<typeof structureSchema>

/** A declared action's place in a tactical turn. */
const slotSchema = z.object({
  fighterId: idSchema,
  intent: z.int().min(0),
  total: z.int(),
  tiebreak: z.number(),
})
export type Slot = z.infer<typeof slotSchema>

export const fightSchema = z.object({
  order: z.enum(ORDERS),
  rules: houseRulesSchema,
  asks: z.enum(ASKS),
  /** The GM has asked to see every roll of the gesture under way. */
  byHand: z.boolean(),
  generator: generatorStateSchema,
  sides: listOf(sideSchema),
  fighters: z.array(fighterSchema).max(LIMITS.fighters),
  structures: listOf(structureSchema),
  /** How many fighters and structures have ever joined: the source of their ids. */
  joined: z.int().min(0),
  /** The last copy number given out for each character, so that none the players saw is given twice. */
  copies: z.array(z.object({ characterId: idSchema, last: z.int() })),

  /** 0 before the first round. */
  round: z.int().min(0),
  seconds: z.int().min(0),
  /** The initiative count or phase now; null until the round's first turn. */
  count: z.int().nullable(),
  actingId: idSchema.nullable(),
  steps: z.array(stepSchema),
  /** Turns that a holder has cut into, innermost last, each with the action that was declared. */
  interrupted: z.array(
    z.object({ fighterId: idSchema, action: actionSchema.nullable(), together: z.array(idSchema) }),
  ),

  stage: z.enum(['declare', 'resolve', 'gut-checks']),
  /** The tactical turn's unresolved actions, next first. */
  slots: z.array(slotSchema),
  over: z.boolean(),
})
export type Fight = z.infer<typeof fightSchema>

/** Only this order has styles, openings and lags that differ. */
export const isFullPhased = ({ order, rules }: Pick<Fight, 'order' | 'rules'>): boolean =>
  order === 'phased' && !rules.simplePhased
