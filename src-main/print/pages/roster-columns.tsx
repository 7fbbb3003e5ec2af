import { usesEnergy } from '@shared/party/eruptions'
import type { PrintedFighter, PrintedScores as Scores } from '@shared/print/printed-encounter'
import { isVehicle } from '@shared/rules/combatant'
import { adjustmentFor } from '@shared/rules/core-dice'
import type { HouseRules } from '@shared/rules/house-rules'
import { STUN_ROUNDS, WOUND_EFFECTS } from '@shared/rules/injury'
import { currentProfile, isInEruptedForm } from '@shared/rules/kaiju'
import { signed } from '@shared/rules/modifiers'
import { initiativeBoost, profileOf, type Profile } from '@shared/rules/profile'
import { displayName } from '@shared/rules/sheet'
import { SEVERITIES } from '@shared/rules/vitals'
import type { ReactNode } from 'react'
import { Boxes } from './parts'
import { DamageBoxes } from './Tracks'
import { armText, energyText, figure } from './wording'

/** A cell for the GM's pencil: boxes to tick, or else a space to write in. */
type Track = { boxes: ReactNode; columns?: number } | { written: string | undefined }

/** What a roster shows of a fighter in one kind of turn order. */
export interface Columns {
  figureNames: string[]
  figures: (scores: Scores, rules: HouseRules) => string[]
  trackNames: string[]
  tracks: (fighter: PrintedFighter) => Track[]
  /** The lines beneath: weapons, a kaiju's other form, and what there is to spend. */
  details: (scores: Scores, rules: HouseRules) => string
}

function toSpend({ sheet, vitals }: Scores): string {
  const powers = sheet.powers
    .filter(({ cost }) => cost > 0)
    .map((power) => `${displayName(power)} costs ${power.cost}`)
  return [usesEnergy(sheet) && energyText(vitals), vitals.karma > 0 && `Karma ${vitals.karma}`, ...powers]
    .filter(Boolean)
    .join(' · ')
}

function inBothForms(
  scores: Scores,
  rules: HouseRules,
  describe: (profile: Profile, isOther: boolean) => string,
): string {
  const { sheet } = scores
  // Every roll of an eruption is Willpower's.
  const inForm = (profile: Profile, isOther: boolean): string =>
    (sheet.nature === 'kaiju' ? `Willpower ${figure(profile.willpower)} · ` : '') + describe(profile, isOther)
  const erupted = !isInEruptedForm(scores)
  const lines = [
    inForm(currentProfile(scores, rules), false),
    sheet.erupted && `${erupted ? 'Erupted' : 'Small'}: ${inForm(profileOf(sheet, erupted, rules), true)}`,
    toSpend(scores),
  ]
  return lines.filter(Boolean).join('\n')
}

const FIGURE_NAMES = ['React', 'Dodge', 'Tough', 'Armor']

function figuresOf({ initiative, dodging, toughness, armor }: Profile, { sheet, speed }: Scores): string[] {
  return [
    ...[initiative + initiativeBoost(sheet, speed), dodging, toughness].map(figure),
    `${figure(armor.body)}/${figure(armor.head)}`,
  ]
}

const HARM_NAMES = [
  ...SEVERITIES.map((severity) => signed(WOUND_EFFECTS[severity].penalty)),
  'Reels',
  'Stunned',
]

function harmTracks(scores: Scores | null): Track[] {
  if (scores && isVehicle(scores))
    return [
      {
        boxes: (
          <p className="track damage-track">
            <DamageBoxes damage={scores.damage} />
          </p>
        ),
        columns: HARM_NAMES.length,
      },
    ]
  return [
    ...SEVERITIES.map((severity) => ({
      boxes: (
        <Boxes
          count={2}
          ticked={scores?.vitals.wounds.filter((wound) => wound.severity === severity).length}
        />
      ),
    })),
    { boxes: <Boxes round count={1} ticked={scores?.reeling ? 1 : 0} /> },
    { boxes: <Boxes round count={STUN_ROUNDS} ticked={scores?.stunnedRounds} /> },
  ]
}

export const COUNTDOWN_COLUMNS: Columns = {
  figureNames: FIGURE_NAMES,
  figures: (scores, rules) => figuresOf(currentProfile(scores, rules), scores),
  trackNames: ['Init', ...HARM_NAMES, 'Out'],
  tracks: ({ scores, out }) => [
    { written: scores?.actsOn.join(', ') },
    ...harmTracks(scores),
    { boxes: <Boxes count={1} ticked={out ? 1 : 0} /> },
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
  figures: ({ core }) => (core ? [String(core.fullDice), signed(core.endurance), signed(core.size)] : []),
  trackNames: ['Total', 'Core Dice lost', 'Declares'],
  tracks: ({ scores, declared }) => [
    { written: scores?.actsOn.join(', ') },
    {
      boxes: (
        <Boxes
          count={scores?.core?.fullDice ?? UNKNOWN_DICE}
          ticked={scores?.core ? scores.core.fullDice - scores.core.dice : 0}
        />
      ),
    },
    { written: declared },
  ],
  details: (scores, rules) =>
    inBothForms(scores, rules, ({ arms, toughness }, isOther) =>
      [
        ...(isOther
          ? [`Endure ${signed(scores.core?.ownEndurance ?? adjustmentFor(toughness, rules))}`]
          : []),
        ...arms.map(
          ({ key, score, epic }) => `${key} ${signed(adjustmentFor(score, rules))}${epic ? ' (epic)' : ''}`,
        ),
      ].join(' · '),
    ),
}
