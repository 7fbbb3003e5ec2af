import { z } from 'zod'
import { countSchema, LIMITS, scoreSchema } from '../limits'

export const DICE_STYLES = ['plus-minus', 'one-die', 'middle'] as const
export type DiceStyle = (typeof DICE_STYLES)[number]

export const RANGES = ['point-blank', 'short', 'medium', 'long', 'extreme'] as const
export type Range = (typeof RANGES)[number]

const positiveSchema = countSchema.min(1)
const percentSchema = countSchema.max(100)

const BATTLEFIELD = {
  rangeInZone: 'short',
  rangeOverOneBorder: 'medium',
  rangeOverTwoBorders: 'long',
  rangeOverMoreBorders: 'extreme',
  moveCounts: 5,
  moveLag: 6,
  takeCoverBonus: 2,
  coverPerPoint: 3,
  basicCasualties: 10,
  specialCasualties: 30,
  exceptionalCasualties: 60,
} as const

/** Every number and choice that a campaign can change. A fight keeps the set it started with. */
export const houseRulesSchema = z.object({
  dice: z.enum(DICE_STYLES),
  specialMargin: positiveSchema,
  exceptionalMargin: positiveSchema,

  meleeDefence: z.enum(['best-weapon', 'prowess']),
  meleeDifficulty: scoreSchema,
  rangeDifficulty: z.record(z.enum(RANGES), scoreSchema),
  defaultRange: z.enum(RANGES),
  grapplingRange: z.enum(RANGES),
  rangeHelpsDodging: z.boolean(),
  pointBlankBonus: scoreSchema,
  burstsNeedAuto: z.boolean(),
  countersCanBeCountered: z.boolean(),
  heldPenalty: countSchema,
  unarmedStun: scoreSchema,
  unarmedWound: scoreSchema,

  separateHeadArmor: z.boolean(),
  damageTie: z.enum(['nothing', 'basic']),
  stunsStack: z.boolean(),
  woundPenalty: z.enum(['worst', 'sum']),
  firstAidSeconds: positiveSchema,

  ties: z.enum(['score-then-players', 'players-then-score', 'roll-off']),
  simplePhased: z.boolean(),
  lagCarriesOver: z.boolean(),
  stunDelayCarriesOver: z.boolean(),
  stanceLasts: z.enum(['next-action', 'round']),

  namedCoreDice: positiveSchema.max(LIMITS.coreDice),
  extraCoreDice: positiveSchema.max(LIMITS.coreDice),
  pointsPerAdjustment: positiveSchema,
  divisionRounds: z.enum(['down', 'up']),
  idleDefence: z.enum(['three-a-die', 'roll']),
  defensiveRoll: z.enum(['better', 'replaces']),
  exhaustionTurns: countSchema,

  eruptionDifficulty: scoreSchema,
  eruptionSurge: countSchema,
  primalBonus: countSchema,
  celestialBonus: countSchema,
  giantRogueCost: countSchema,
  comingDownCostsAction: z.boolean(),
  woundsSurviveChange: z.boolean(),

  rangeInZone: z.enum(RANGES).default(BATTLEFIELD.rangeInZone),
  rangeOverOneBorder: z.enum(RANGES).default(BATTLEFIELD.rangeOverOneBorder),
  rangeOverTwoBorders: z.enum(RANGES).default(BATTLEFIELD.rangeOverTwoBorders),
  rangeOverMoreBorders: z.enum(RANGES).default(BATTLEFIELD.rangeOverMoreBorders),
  moveCounts: countSchema.default(BATTLEFIELD.moveCounts),
  moveLag: countSchema.default(BATTLEFIELD.moveLag),
  takeCoverBonus: countSchema.default(BATTLEFIELD.takeCoverBonus),
  coverPerPoint: positiveSchema.default(BATTLEFIELD.coverPerPoint),
  basicCasualties: percentSchema.default(BATTLEFIELD.basicCasualties),
  specialCasualties: percentSchema.default(BATTLEFIELD.specialCasualties),
  exceptionalCasualties: percentSchema.default(BATTLEFIELD.exceptionalCasualties),
})
export type HouseRules = z.infer<typeof houseRulesSchema>

export const DEFAULT_RULES: HouseRules = {
  dice: 'plus-minus',
  specialMargin: 4,
  exceptionalMargin: 7,

  meleeDefence: 'best-weapon',
  meleeDifficulty: 7,
  rangeDifficulty: { 'point-blank': 7, short: 10, medium: 13, long: 16, extreme: 19 },
  defaultRange: 'short',
  grapplingRange: 'short',
  rangeHelpsDodging: true,
  pointBlankBonus: 3,
  burstsNeedAuto: true,
  countersCanBeCountered: true,
  heldPenalty: 3,
  unarmedStun: 0,
  unarmedWound: -3,

  separateHeadArmor: true,
  damageTie: 'nothing',
  stunsStack: false,
  woundPenalty: 'worst',
  firstAidSeconds: 60,

  ties: 'score-then-players',
  simplePhased: false,
  lagCarriesOver: false,
  stunDelayCarriesOver: true,
  stanceLasts: 'next-action',

  namedCoreDice: 4,
  extraCoreDice: 3,
  pointsPerAdjustment: 3,
  divisionRounds: 'down',
  idleDefence: 'three-a-die',
  defensiveRoll: 'better',
  exhaustionTurns: 6,

  eruptionDifficulty: 10,
  eruptionSurge: 0,
  primalBonus: 3,
  celestialBonus: 3,
  giantRogueCost: 6,
  comingDownCostsAction: true,
  woundsSurviveChange: true,

  ...BATTLEFIELD,
}
