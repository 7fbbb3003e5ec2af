import type { HouseRules } from '../rules/house-rules'
import { duration, REELING_PENALTY, ROUND_SECONDS, STUN_ROUNDS, WOUND_EFFECTS } from '../rules/injury'
import { signed } from '../rules/modifiers'
import { SEVERITIES } from '../rules/vitals'
import { house, rule, table, type Entry } from './article'

const STUNS = table(
  ['Stun', 'Effect'],
  [
    ['Basic', `Loses the next action; ${signed(REELING_PENALTY)} to defend until then`],
    ['Special', `Cannot act or defend for ${STUN_ROUNDS} rounds`],
    ['Exceptional', 'Knocked out'],
  ],
)

const WOUNDS = table(
  ['Wound', 'Penalty', 'Bleeds out', 'First aid'],
  SEVERITIES.map((severity) => {
    const { name, penalty, bleedsOutIn, firstAid } = WOUND_EFFECTS[severity]
    return [
      name.replace(' wound', ''),
      signed(penalty),
      bleedsOutIn ? duration(bleedsOutIn) : '–',
      firstAid || '–',
    ]
  }),
)

type InjuryTopic = 'damage' | 'stun' | 'wounds' | 'first-aid' | 'conditions'

export function injuryEntries(rules: HouseRules): Record<InjuryTopic, Entry> {
  const penalties = house(
    rules.woundPenalty === 'worst'
      ? 'Only the worst wound’s penalty counts.'
      : 'The penalties of all wounds add up.',
  )
  const aidTime = duration(rules.firstAidSeconds)
  return {
    damage: {
      title: 'Damage and armor',
      keywords: 'armour toughness rating unarmed fists death kill',
      body: [
        rule(
          'A hit makes two separate tests: the weapon’s Stun rating against Toughness, and its Wound rating against Toughness. Both use the target’s state before the hit. A rating is either fixed, or Damage plus a number.',
        ),
        house(
          `Armor adds its value to Toughness${rules.separateHeadArmor ? ', and the head has its own' : ''}. A Tie in either test ${rules.damageTie === 'basic' ? 'counts as Basic' : 'does nothing'}.`,
        ),
        rule('An Exceptional hit that deals an Exceptional wound kills outright.'),
        house(
          `Bare hands have Stun Strength${signed(rules.unarmedStun)} and Wound Strength${signed(rules.unarmedWound)}. Every weapon and armor in the armory is ours, except the knife and the sword.`,
        ),
      ],
      brief: [
        rule(
          'Test Stun and Wound separately against Toughness plus armor. An Exceptional hit with an Exceptional wound kills.',
        ),
      ],
    },
    stun: {
      title: 'Stun',
      keywords: 'reeling unconscious knockout wake',
      body: [
        STUNS,
        rule(
          'A Special stun lasts for the full rounds that follow the hit, or longer if the GM says so. The knocked out stay down for minutes, until the GM wakes them.',
        ),
        house(
          rules.stunsStack
            ? 'A new Special stun adds its rounds to the last.'
            : 'Stuns do not add up: the one that ends later stands.',
        ),
      ],
      brief: [STUNS],
    },
    wounds: {
      title: 'Wounds and bleeding',
      keywords: 'injury dying healing blood clock',
      body: [
        WOUNDS,
        penalties,
        house(
          'The penalty applies at once to actions, active defence and Strength-based ratings, and to the next initiative roll. It leaves Toughness and fixed ratings alone.',
        ),
        rule('The dying can go on fighting: only Stun stops them.'),
        house(
          'Each bleeding wound has its own clock, which runs on after the fight as the GM advances time. Wounds heal when the GM removes them.',
        ),
      ],
      brief: [WOUNDS, penalties],
    },
    'first-aid': {
      title: 'First aid',
      keywords: 'bandage stabilise medic tend bleeding',
      body: [
        rule(
          `Test the First Aid skill against ${WOUND_EFFECTS.special.firstAid} for a Special wound, or ${WOUND_EFFECTS.exceptional.firstAid} for an Exceptional one. Success stops the bleeding; the penalty stays.`,
        ),
        house(
          `An attempt takes ${aidTime} and treats all of one patient’s wounds, against the hardest. A Tie fails. It can be tried again.`,
        ),
      ],
      brief: [
        house(`Takes ${aidTime}; beat the hardest wound’s difficulty to stop all bleeding. May be retried.`),
      ],
    },
    conditions: {
      title: 'Conditions and time',
      keywords: 'duration round seconds clock status',
      body: [
        rule(`A round is ${ROUND_SECONDS} seconds.`),
        house(
          'The GM can name any condition, with a modifier to actions, to defence or to both. It ends when its time runs out, in a fight or on the campaign’s clock, or when the GM lifts it.',
        ),
      ],
      brief: [rule(`A round is ${ROUND_SECONDS} seconds.`)],
    },
  }
}
