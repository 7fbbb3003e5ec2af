import { z } from 'zod'
import { LIMITS } from '../limits'
import { DEFAULT_RULES, houseRulesSchema, RANGES, type HouseRules } from '../rules/house-rules'
import type { Topic } from '../rules/modifiers'
import { RANGE_NAMES } from '../rules/to-hit'
import { DICE_STYLE_NAMES } from './names'

export type RuleKey = keyof HouseRules

export interface RuleSetting {
  label: string
  /** One line. */
  explains: string
  topic: Topic
  /** For a choice: each value with its name. */
  options?: readonly (readonly [value: string, name: string])[]
}

const setting = (
  label: string,
  explains: string,
  topic: Topic,
  options?: Record<string, string>,
): RuleSetting => ({
  label,
  explains,
  topic,
  options: options && Object.entries(options),
})

/** Every field of the house rules, in the order of the settings page. */
export const RULE_SETTINGS: Record<RuleKey, RuleSetting> = {
  dice: setting(
    'Dice style',
    'How every test is rolled. Karma changes dice only with the middle die.',
    'dice',
    DICE_STYLE_NAMES,
  ),
  specialMargin: setting(
    'Special from a margin of',
    'The least win that is Special: less than Exceptional’s. The game’s texts disagree by a point.',
    'tests',
  ),
  exceptionalMargin: setting(
    'Exceptional from a margin of',
    'The least win that is Exceptional: more than Special’s.',
    'tests',
  ),

  meleeDefence: setting(
    'Melee defence',
    'The score that a fighter defends with, and closes to grapple with, unless you pick another.',
    'to-hit',
    { 'best-weapon': 'Best melee score', prowess: 'Prowess' },
  ),
  meleeDifficulty: setting(
    'Helpless target in melee',
    'The difficulty of hitting someone unaware or unable to defend.',
    'range',
  ),
  rangeDifficulty: setting('Helpless target at range', 'The same for shots, at each distance.', 'range'),
  defaultRange: setting(
    'Usual range',
    'The distance of a shot, unless you pick another.',
    'range',
    RANGE_NAMES,
  ),
  rangeHelpsDodging: setting(
    'Distance helps dodging',
    'A dodger uses the range difficulty when it is higher than Dodging.',
    'range',
  ),
  pointBlankBonus: setting(
    'Point-blank bonus',
    'Added to a point-blank shot at someone who dodges.',
    'range',
  ),
  burstsNeedAuto: setting(
    'Bursts need an automatic weapon',
    'When off, any ranged weapon can fire a burst.',
    'bursts',
  ),
  countersCanBeCountered: setting(
    'Counterattacks can be countered',
    'A good defence against a counterattack earns one back.',
    'counterattack',
  ),
  grapplingRange: setting(
    'Range while grappling',
    'The distance that a shot counts as in grappling range.',
    'grappling',
    RANGE_NAMES,
  ),
  heldPenalty: setting('Penalty when held', 'Taken from the defence of someone in a hold.', 'grappling'),

  unarmedStun: setting('Unarmed Stun', 'Added to Strength for the Stun rating of bare hands.', 'damage'),
  unarmedWound: setting('Unarmed Wound', 'Added to Strength for the Wound rating of bare hands.', 'damage'),
  separateHeadArmor: setting(
    'The head has its own armor',
    'When off, body armor protects the head too.',
    'damage',
  ),
  damageTie: setting(
    'A tied Stun or Wound test',
    'What happens when a rating exactly meets Toughness.',
    'damage',
    { nothing: 'Does nothing', basic: 'Counts as Basic' },
  ),
  stunsStack: setting('Special stuns add up', 'When off, only the stun that ends later stands.', 'stun'),
  woundPenalty: setting('Wound penalty', 'Summing makes a run of small wounds disabling.', 'wounds', {
    worst: 'Worst wound only',
    sum: 'Sum of all wounds',
  }),
  firstAidSeconds: setting(
    'Seconds for first aid',
    'How long one attempt takes, while the patient bleeds.',
    'first-aid',
  ),

  ties: setting(
    'Initiative ties',
    'Who goes first on the same count. A roll-off settles what is left.',
    'initiative',
    {
      'score-then-players': 'Higher score, then players',
      'players-then-score': 'Players, then higher score',
      'roll-off': 'Roll-off',
    },
  ),
  simplePhased: setting(
    'Simple phased order',
    'Only standard attacks and called shots, and every lag is 10.',
    'phased',
  ),
  lagCarriesOver: setting(
    'Leftover lag carries over',
    'Lag unpaid at the end of a round comes off the next initiative.',
    'phased',
  ),
  stunDelayCarriesOver: setting(
    'A late stun carries over',
    'A victim with no action left to lose starts the next round later.',
    'phased',
  ),
  stanceLasts: setting(
    'A style’s defence lasts',
    'How long an aggressive or defensive attack changes defence.',
    'styles',
    { 'next-action': 'Until the next action', round: 'Until the round ends' },
  ),
  namedCoreDice: setting(
    'Core Dice of the named',
    'Tactical order: the d6 of player characters and named NPCs.',
    'tactical',
  ),
  extraCoreDice: setting('Core Dice of extras', 'Tactical order: the d6 of everyone else.', 'tactical'),
  pointsPerAdjustment: setting(
    'Score points to an adjustment',
    'Tactical order: so many points above or below 10 make +1 or −1.',
    'tactical',
  ),
  divisionRounds: setting(
    'Simultaneous actions round',
    'Tactical order: which way a divided total is rounded.',
    'tactical',
    { down: 'Down', up: 'Up' },
  ),
  idleDefence: setting(
    'Defence with no dice rolled',
    'Tactical order: the inherent defence of someone who has not rolled.',
    'tactical',
    { 'three-a-die': 'Count 3 a die', roll: 'Roll the dice' },
  ),
  defensiveRoll: setting(
    'A defensive roll',
    'Tactical order: how it meets the inherent defence.',
    'tactical',
    { better: 'Counts if better', replaces: 'Always replaces it' },
  ),
  exhaustionTurns: setting(
    'Turns before exhaustion',
    'Tactical order: Core Dice and Endurance are added to this.',
    'tactical',
  ),

  rangeInZone: setting(
    'Range within a zone',
    'With a map: a shot that crosses no border.',
    'zones',
    RANGE_NAMES,
  ),
  rangeOverOneBorder: setting('Range over one border', 'A shot into the next zone.', 'zones', RANGE_NAMES),
  rangeOverTwoBorders: setting(
    'Range over two borders',
    'A shot into the zone beyond that.',
    'zones',
    RANGE_NAMES,
  ),
  rangeOverMoreBorders: setting('Range over more borders', 'Any longer shot.', 'zones', RANGE_NAMES),
  moveCounts: setting(
    'Counts for a move',
    'Standard order: how much lower a fighter acts after moving or taking cover.',
    'zones',
  ),
  moveLag: setting('Lag of a move', 'Phased order: the lag of moving or taking cover.', 'zones'),
  takeCoverBonus: setting('Taking cover adds', 'Cover against every shot, until the fighter moves.', 'zones'),
  coverPerPoint: setting(
    'Cover to a point',
    'Tactical order: so much cover, or part of it, takes 1 from a shot.',
    'zones',
  ),
  basicCasualties: setting(
    'Basic casualties, %',
    'Of a crowd in a Basic blast, or of those in a damaged structure.',
    'crowds',
  ),
  specialCasualties: setting('Special casualties, %', 'The same for a Special blast, or a breach.', 'crowds'),
  exceptionalCasualties: setting(
    'Exceptional casualties, %',
    'The same for an Exceptional blast, or a collapse.',
    'crowds',
  ),

  primalBonus: setting(
    'Bonus for a point of Primal',
    'Added to a roll for each point spent before it.',
    'energy',
  ),
  celestialBonus: setting(
    'Bonus for a point of Celestial',
    'Added to a roll to steer or come down.',
    'energy',
  ),
  eruptionDifficulty: setting(
    'Eruption difficulty',
    'To resist, steer or come down. The Primal held is added to it.',
    'eruption',
  ),
  eruptionSurge: setting(
    'Surge on erupting',
    'Primal gained as an eruption begins. About 5 sees out a duel of giants.',
    'eruption',
  ),
  comingDownCostsAction: setting(
    'Coming down takes an action',
    'When off, the attempt is free in a fight.',
    'eruption',
  ),
  woundsSurviveChange: setting(
    'Wounds survive a change of form',
    'When off, erupting and ending an eruption heal every wound.',
    'eruption',
  ),
  giantRogueCost: setting(
    'Rogue cost of Giant Size',
    'Taken from a giant’s Rogue and its specialties.',
    'giant-size',
  ),
}

export const RULE_KEYS = Object.keys(RULE_SETTINGS) as RuleKey[]

/** The values that a rule can take, apart from what a campaign that lacks it is given. */
export function schemaOf(key: RuleKey): z.ZodType {
  const schema = houseRulesSchema.shape[key]
  return schema instanceof z.ZodDefault ? schema.unwrap() : schema
}

/** The least and the most that a number may be, given the other rules. */
export function boundsOf(key: RuleKey, rules: HouseRules): { min: number; max: number } {
  const schema = schemaOf(key)
  const [min, max] = schema instanceof z.ZodNumber ? [schema.minValue, schema.maxValue] : []
  return {
    min: key === 'exceptionalMargin' ? rules.specialMargin + 1 : (min ?? -LIMITS.score),
    max: key === 'specialMargin' ? rules.exceptionalMargin - 1 : (max ?? LIMITS.score),
  }
}

/** A rule's value in words. */
export function valueName(key: RuleKey, rules: HouseRules): string {
  const value = rules[key]
  if (typeof value === 'object') return RANGES.map((range) => value[range]).join(', ')
  if (typeof value === 'boolean') return value ? 'on' : 'off'
  return RULE_SETTINGS[key].options?.find(([option]) => option === value)?.[1] ?? String(value)
}

/** `Dice style: Middle die` */
export const settingText = (key: RuleKey, rules: HouseRules): string =>
  `${RULE_SETTINGS[key].label}: ${valueName(key, rules)}`

export function changedRules(rules: HouseRules, from = DEFAULT_RULES): RuleKey[] {
  return RULE_KEYS.filter((key) => valueName(key, rules) !== valueName(key, from))
}

/** The rules with one back at its default. The two margins go back together if they would otherwise cross. */
export function resetRule(key: RuleKey, rules: HouseRules): HouseRules {
  const reset = { ...rules, [key]: DEFAULT_RULES[key] }
  const { specialMargin, exceptionalMargin } = DEFAULT_RULES
  return reset.specialMargin < reset.exceptionalMargin
    ? reset
    : { ...reset, specialMargin, exceptionalMargin }
}
