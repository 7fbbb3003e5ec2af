import type { PrintedFighter } from '@shared/print/printed-encounter'
import { adjustmentFor } from '@shared/rules/core-dice'
import type { HouseRules } from '@shared/rules/house-rules'
import { STUN_ROUNDS, WOUND_EFFECTS } from '@shared/rules/injury'
import { currentProfile } from '@shared/rules/kaiju'
import { signed } from '@shared/rules/modifiers'
import { initiativeBoost, profileOf, type Profile } from '@shared/rules/profile'
import { SEVERITIES } from '@shared/rules/vitals'
import type { ReactNode } from 'react'
import { Boxes } from './parts'
import { armText, figure } from './wording'

type Scores = NonNullable<PrintedFighter['scores']>

/** What a roster shows of a fighter in one kind of turn order. */
export interface Columns {
  figureNames: string[]
  figures: (scores: Scores, rules: HouseRules) => string[]
  /** For the GM's pencil. An empty cell is a space to write in. */
  trackNames: string[]
  tracks: (scores: Scores | null) => ReactNode[]
  /** The line beneath: weapons, and a kaiju's other form. */
  details: (scores: Scores, rules: HouseRules) => string
}

function inBothForms(
  scores: Scores,
  rules: HouseRules,
  describe: (profile: Profile, isOther: boolean) => string,
): string {
  const now = describe(currentProfile(scores, rules), false)
  if (!scores.sheet.erupted) return now
  const erupted = scores.vitals.eruption === null
  return `${now}\n${erupted ? 'Erupted' : 'Small'}: ${describe(profileOf(scores.sheet, erupted, rules), true)}`
}

const FIGURE_NAMES = ['React', 'Dodge', 'Tough', 'Armor']

function figuresOf({ initiative, dodging, toughness, armor }: Profile, { sheet, speed }: Scores): string[] {
  return [
    ...[initiative + initiativeBoost(sheet, speed), dodging, toughness].map(figure),
    `${figure(armor.body)}/${figure(armor.head)}`,
  ]
}

export const COUNTDOWN_COLUMNS: Columns = {
  figureNames: FIGURE_NAMES,
  figures: (scores, rules) => figuresOf(currentProfile(scores, rules), scores),
  trackNames: [
    'Init',
    ...SEVERITIES.map((severity) => signed(WOUND_EFFECTS[severity].penalty)),
    'Reels',
    'Stunned',
    'Out',
  ],
  tracks: (scores) => [
    null,
    ...SEVERITIES.map((severity) => (
      <Boxes count={2} ticked={scores?.vitals.wounds.filter((wound) => wound.severity === severity).length} />
    )),
    <Boxes round count={1} />,
    <Boxes round count={STUN_ROUNDS} />,
    <Boxes count={1} ticked={scores?.vitals.down ? 1 : 0} />,
  ],
  details: (scores, rules) =>
    inBothForms(scores, rules, (profile, isOther) => {
      const figures = figuresOf(profile, scores).map((value, index) => `${FIGURE_NAMES[index]} ${value}`)
      return [...(isOther ? [figures.join(', ')] : []), ...profile.arms.map(armText)].join(' · ')
    }),
}

/** As many for everyone whose Core Dice are a secret. */
const UNKNOWN_DICE = 5

export const TACTICAL_COLUMNS: Columns = {
  figureNames: ['Dice', 'Endure', 'Size'],
  figures: ({ fullDice, bulk }) => [String(fullDice), signed(bulk.endurance), signed(bulk.size)],
  trackNames: ['Total', 'Core Dice lost', 'Declares'],
  tracks: (scores) => [
    null,
    <Boxes
      count={scores?.fullDice ?? UNKNOWN_DICE}
      ticked={scores ? scores.fullDice - scores.bulk.dice : 0}
    />,
    null,
  ],
  details: (scores, rules) =>
    inBothForms(scores, rules, ({ arms }) =>
      arms
        .map(
          ({ key, score, epic }) => `${key} ${signed(adjustmentFor(score, rules))}${epic ? ' (epic)' : ''}`,
        )
        .join(' · '),
    ),
}
