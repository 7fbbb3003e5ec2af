import { z } from 'zod'
import { countSchema, idSchema, LIMITS, listOf, nameSchema, scoreSchema } from '../limits'
import { generatorStateSchema } from '../rules/dice'
import { houseRulesSchema, RANGES } from '../rules/house-rules'
import { DAMAGE_STATES } from '../rules/wreckage'
import { choicesSchema } from './actions'
import { interruptedTurnSchema } from './countdown/state'
import { countdownFighterSchema, tacticalFighterSchema } from './fighter'
import { zoneIdSchema, zoneMapSchema } from './map/state'
import { stepSchema } from './steps'
import { slotSchema } from './tactical/state'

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

export const sideSchema = z.object({
  id: idSchema,
  name: nameSchema,
  /** Sides with the same number are allied. */
  alliance: z.int().optional(),
  neutral: z.boolean().optional(),
  /** Its first zone, where newcomers start. */
  zoneId: idSchema.nullish(),
})
export type Side = z.infer<typeof sideSchema>

export const MOST_PEOPLE = 1_000_000
const peopleSchema = z.int().min(0).max(MOST_PEOPLE)

export const structureSchema = z.object({
  id: idSchema,
  name: nameSchema,
  toughness: scoreSchema,
  damage: z.enum(DAMAGE_STATES),
  /** How many were in it before it took any damage. */
  people: peopleSchema.default(0),
  zoneId: zoneIdSchema,
})
export type Structure = z.infer<typeof structureSchema>

export const crowdSchema = z.object({
  id: idSchema,
  name: nameSchema,
  toughness: scoreSchema,
  /** The casualties included. */
  people: peopleSchema,
  casualties: peopleSchema,
  zoneId: zoneIdSchema,
})
export type Crowd = z.infer<typeof crowdSchema>

/** What stands in a fight without acting. */
export type Scenery = Structure | Crowd

const commonFightSchema = z.object({
  rules: houseRulesSchema,
  asks: z.enum(ASKS),
  /** The GM has asked to see every roll of the gesture under way. */
  byHand: z.boolean(),
  /** The GM has told the app to throw the dice that are left of the gesture under way. */
  rollsRest: z.boolean(),
  generator: generatorStateSchema,
  sides: listOf(sideSchema),

  structures: listOf(structureSchema),
  crowds: listOf(crowdSchema).default([]),
  map: zoneMapSchema.nullable().default(null),
  /** How many fighters, structures and crowds have ever joined: the source of their ids. */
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
  /** Between two fighters, the same both ways. A pair that is not listed is at the map's range, or else the usual one. */
  ranges: z.array(z.object({ between: z.tuple([idSchema, idSchema]), range: z.enum(RANGES) })),
  /** What a target has against one shooter. */
  covers: z.array(z.object({ shooterId: idSchema, targetId: idSchema, cover: countSchema })),
  /** Whom a giant has struck from the next zone, since either last moved. */
  reaches: z.array(z.object({ giantId: idSchema, targetId: idSchema })).default([]),
  /** What the GM has chosen for each fighter's next action, and not yet played. */
  setUps: z.array(z.object({ fighterId: idSchema, choices: choicesSchema })),
  over: z.boolean(),
})

/** The standard and the phased order count down from the highest initiative. */
export const countdownFightSchema = commonFightSchema.extend({
  order: z.enum(['standard', 'phased']),
  fighters: z.array(countdownFighterSchema).max(LIMITS.fighters),
  /** Innermost last. */
  interrupted: z.array(interruptedTurnSchema),
})
export type CountdownFight = z.infer<typeof countdownFightSchema>

export const tacticalFightSchema = commonFightSchema.extend({
  order: z.literal('tactical'),
  fighters: z.array(tacticalFighterSchema).max(LIMITS.fighters),
  stage: z.enum(['declare', 'resolve', 'gut-checks']),
  /** This turn's unresolved actions, next first. */
  slots: z.array(slotSchema),
})
export type TacticalFight = z.infer<typeof tacticalFightSchema>

export type Fight = CountdownFight | TacticalFight
export type FighterIn<F extends Fight> = F['fighters'][number]

/** Only this order has styles, openings and lags that differ. */
export const isFullPhased = ({ order, rules }: Pick<Fight, 'order' | 'rules'>): boolean =>
  order === 'phased' && !rules.simplePhased
