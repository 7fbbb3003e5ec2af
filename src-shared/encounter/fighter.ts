import { z } from 'zod'
import { countSchema, idSchema, LIMITS, listOf, nameSchema, scoreSchema } from '../limits'
import { sheetSchema } from '../rules/sheet'
import { STYLE_IDS } from '../rules/styles'
import { rollSchema } from '../rules/tests'
import { vitalsSchema } from '../rules/vitals'
import { DAMAGE_STATES } from '../rules/wreckage'
import { armKeySchema, planSchema } from './actions'

/** A fighter's place in the standard or the phased order. */
const turnSchema = z.object({
  /** This round's total; null for someone who has not rolled. */
  initiative: z.int().nullable(),
  /** The count of their next action; null where they have none left this round. */
  at: z.int().nullable(),
  /** The higher goes first on the same count. */
  tiebreak: z.number(),
  holding: z.boolean(),
  /** Came to this count from a hold, and so wins a tie. */
  held: z.boolean(),
  /** Phases to come off the next initiative total. A reload's go on until they are paid. */
  owed: z.object({ phases: z.int().min(0), reload: z.boolean() }).nullable(),
  /** The style declared for each round's first action, and whether that action is still to come. */
  opening: z.enum(['snap', 'aim']).nullable(),
  openingDue: z.enum(['snap', 'aim']).nullable(),
})
export type Turn = z.infer<typeof turnSchema>

/** A fighter's standing in the Tactical Order of Actions. */
const coreSchema = z.object({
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

export const PRESENCES = ['present', 'waiting', 'fled', 'surrendered'] as const

export const fighterSchema = z.object({
  id: idSchema,
  characterId: idSchema,
  portraitId: idSchema.nullable(),
  /** A copy taken on joining: the library can change or lose the original. */
  sheet: sheetSchema,
  /** The library sheet's fingerprint when the copy was taken or an update was declined. */
  sheetVersion: z.int(),
  copy: z.int().min(1),
  renamed: nameSchema.nullable(),
  sideId: idSchema,
  hidden: z.boolean(),
  alias: nameSchema,

  presence: z.enum(PRESENCES),
  /** The round in which a reinforcement arrives; null waits for the GM's call. */
  arrives: countSchema.nullable(),
  vitals: vitalsSchema,
  /** A Basic stun: the next action is lost, and defence suffers until then. */
  reeling: z.boolean(),
  /** A Special stun lasts through this round. */
  stunnedThrough: z.int().nullable(),
  damage: z.enum(DAMAGE_STATES),
  speed: countSchema,
  stance: z.enum(STYLE_IDS),
  distraction: countSchema,
  /** The score chosen for melee defence; null takes the default. */
  defendsWith: nameSchema.nullable(),
  grappling: z.array(idSchema).max(LIMITS.fighters),
  heldBy: idSchema.nullable(),
  stowed: listOf(armKeySchema),
  fired: listOf(z.object({ weapon: armKeySchema, shots: countSchema })),
  /** Work that takes whole rounds. */
  task: z
    .discriminatedUnion('type', [
      z.object({ type: z.literal('first-aid'), through: z.int(), patientId: idSchema }),
      z.object({ type: z.literal('muzzle'), through: z.int(), weapon: armKeySchema }),
    ])
    .nullable(),
  lastTargetId: idSchema.nullable(),
  lastWeapon: armKeySchema.nullable(),

  turn: turnSchema,
  core: coreSchema,
})
export type Fighter = z.infer<typeof fighterSchema>

/** Ends what lasts only until a fighter's next action. */
export function regainFooting(fighter: Fighter): void {
  fighter.reeling = false
  fighter.distraction = 0
  fighter.stance = 'standard'
}
