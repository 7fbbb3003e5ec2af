import { z } from 'zod'
import { countSchema, idSchema, LIMITS, listOf, nameSchema } from '../limits'
import { eruptedAsSchema } from '../rules/erupted-as'
import { sheetSchema } from '../rules/sheet'
import { STYLE_IDS } from '../rules/styles'
import { vitalsSchema } from '../rules/vitals'
import { DAMAGE_STATES } from '../rules/wreckage'
import { armKeySchema } from './actions'
import { turnSchema, type Turn } from './countdown/state'
import { zoneIdSchema } from './map/state'
import { coreSchema } from './tactical/state'

export const PRESENCES = ['present', 'waiting', 'fled', 'surrendered'] as const

const commonFighterSchema = z.object({
  id: idSchema,
  characterId: idSchema,
  /** That of the form that they are in, as `readFight` gives it. */
  portraitId: idSchema.nullable(),
  eruptedAs: eruptedAsSchema.nullable().default(null),
  /** Set on a summoned kaiju, which has its summoner's sheet and character, but a state of its own. */
  summonerId: idSchema.nullable().default(null),
  /** False for that kaiju, and for someone whose eruption began in format 1, where the two were one fighter. */
  standsApart: z.boolean().default(false),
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
  zoneId: zoneIdSchema,
  takingCover: z.boolean().default(false),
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

  /** The higher goes first on the same count. */
  tiebreak: z.number(),
})
/** What a fighter has in every turn order. */
export type CommonFighter = z.infer<typeof commonFighterSchema>

export const countdownFighterSchema = commonFighterSchema.extend({ turn: turnSchema })
export type CountdownFighter = z.infer<typeof countdownFighterSchema>

export const tacticalFighterSchema = commonFighterSchema.extend({ core: coreSchema })
export type TacticalFighter = z.infer<typeof tacticalFighterSchema>

export type Fighter = CountdownFighter | TacticalFighter

/** Ends what lasts only until a fighter's next action. */
export function regainFooting(fighter: Fighter): void {
  fighter.reeling = false
  fighter.distraction = 0
  fighter.stance = 'standard'
}

/** The style that a shooter declared with their initiative, until they have acted. */
export const openingDueOf = (fighter: Fighter): Turn['openingDue'] =>
  'turn' in fighter ? fighter.turn.openingDue : null
