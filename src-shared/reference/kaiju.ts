import type { HouseRules } from '../rules/house-rules'
import { duration } from '../rules/injury'
import { BURN_SECONDS, ENERGY_LIMITS } from '../rules/kaiju'
import { signed } from '../rules/modifiers'
import { GIANT_LIMIT, MUNDANE_LIMIT } from '../rules/scores'
import { STRUCTURE_TOUGHNESS } from '../rules/wreckage'
import { house, rule, table, type Entry } from './article'

const span = ([least, most]: readonly [number, number]): string =>
  most === Infinity ? `${least} and up` : `${least}–${most}`

const NATURES = [
  ['Human', ENERGY_LIMITS.human],
  ['Kaiju', ENERGY_LIMITS.kaiju],
  ['Celestial being', ENERGY_LIMITS.celestial],
] as const

type KaijuTopic = 'energy' | 'eruption' | 'giant-size' | 'epic-damage' | 'structures'

export function kaijuEntries(rules: HouseRules): Record<KaijuTopic, Entry> {
  const difficulty = `${rules.eruptionDifficulty} + Primal held`
  const burn = duration(BURN_SECONDS)
  const { house: cottage, average, skyscraper } = STRUCTURE_TOUGHNESS
  return {
    energy: {
      title: 'Primal and Celestial',
      keywords: 'energy power spend nature',
      body: [
        table(
          ['Nature', 'Primal', 'Celestial'],
          NATURES.map(([name, { primal, celestial }]) => [name, span(primal), span(celestial)]),
        ),
        rule(
          'Primal buys a bonus to a roll, or pays for a power. Celestial beings pay for their powers with Celestial.',
        ),
        rule(
          'A point of Celestial can burn away one Primal, help to steer or come down, or talk another kaiju down.',
        ),
        house(
          `Spent before the roll, a point of Primal gives ${signed(rules.primalBonus)} and a point of Celestial ${signed(rules.celestialBonus)}.`,
        ),
        house(
          'A power may be an attack with ratings of its own, or give a condition to one target, a whole zone or its user. One that is aimed takes an action and rolls to hit as a shot does, and its cost is paid either way. Of two forms, only the erupted one aims powers. A condition that helps needs no roll.',
        ),
        house(
          'Against a zone there is one roll to hit, which everyone there but the user meets with their own defence. Stun and Wound are rolled for each who is hit, and a Wound test for its crowds and, if it is epic, its structures. With no map, the zone is the target’s side.',
        ),
      ],
      brief: [
        house(
          `Before a roll: Primal ${signed(rules.primalBonus)} a point; Celestial ${signed(rules.celestialBonus)} to steer or come down. One Celestial burns one Primal.`,
        ),
      ],
    },
    eruption: {
      title: 'Eruptions',
      keywords: 'backlash resist steer come down talk down manifestation transform summon',
      body: [
        rule(
          'An emotional backlash adds 1 Primal, and a kaiju must then resist or erupt. A kaiju may also erupt by choice. Steering decides whether the player or the GM directs it. Coming down ends the eruption and keeps the Primal that is left.',
        ),
        house(
          `To resist, steer or come down, test Willpower against ${difficulty}; a Tie fails. To talk a kaiju down, test your own Willpower against the same.`,
        ),
        house(
          `Steering is free, and is rolled on erupting and after each backlash. Coming down ${rules.comingDownCostsAction ? 'takes an action' : 'is free too'}. Wounds ${rules.woundsSurviveChange ? 'stay through' : 'vanish with'} a change of form.${rules.eruptionSurge > 0 ? ` Erupting adds ${rules.eruptionSurge} Primal.` : ''}`,
        ),
        rule(
          `An eruption burns 1 Primal at the end of each round, or every ${burn} outside a fight. With none left, a transformed kaiju turns human, a summoned one retreats, a possessing one is banished, and a permanent one falls unconscious.`,
        ),
        house(
          'A summoned kaiju joins as a second fighter beside its summoner, who goes on acting. It burns the summoner’s Primal and has wounds of its own, which end when it retreats. It also retreats when the summoner is out. Nobody rolls to steer an NPC’s kaiju unless the GM asks.',
        ),
      ],
      brief: [
        house(`Resist, steer, come down: Willpower against ${difficulty}.`),
        rule(`Burns 1 Primal a round, or each ${burn}.`),
      ],
    },
    'giant-size': {
      title: 'Giant Size',
      keywords: 'huge monster',
      body: [
        rule(
          `This power opens Strength from ${MUNDANE_LIMIT + 1} to ${GIANT_LIMIT}; 35 is an average giant. At ${MUNDANE_LIMIT} a creature is still mundane.`,
        ),
        house(`A giant has ${signed(-rules.giantRogueCost)} to Rogue.`),
      ],
      brief: [
        rule(`Strength ${MUNDANE_LIMIT + 1}–${GIANT_LIMIT}.`),
        house(`Rogue ${signed(-rules.giantRogueCost)}.`),
      ],
    },
    'epic-damage': {
      title: 'Epic damage',
      keywords: 'mundane distraction giant',
      body: [
        rule(
          `A weapon is epic if it is marked so, or if either rating is over ${MUNDANE_LIMIT} before hit quality and wounds. Nothing else can stun or wound a giant. It harms the small in the usual way.`,
        ),
        rule('Mundane attacks can only distract a giant: the GM gives its attacks −1, −2 or −3.'),
        house('A distraction lasts until the giant’s next action is over.'),
      ],
      brief: [
        rule(
          `Only epic weapons and ratings over ${MUNDANE_LIMIT} harm a giant. Mundane attacks distract it by −1 to −3.`,
        ),
      ],
    },
    structures: {
      title: 'Structures and vehicles',
      keywords: 'building tank scenery collapse wreck',
      body: [
        rule(
          `A house has Toughness ${cottage}, an average building ${average} and a skyscraper ${skyscraper}. Only epic damage harms them.`,
        ),
        rule(
          'An epic attack that misses may hit the scenery: test its Wound against a structure, which is damaged at the least. A giant’s weight or fall tests its Strength, and may do nothing.',
        ),
        house(
          'Basic leaves a structure damaged, Special breached and Exceptional collapsed. The worst result stands. A structure cannot be missed, and hit quality does not apply to it.',
        ),
        house(
          `A vehicle is a structure that acts until it collapses. It takes no Stun and does not bleed. With Toughness ${MUNDANE_LIMIT} or less, mundane weapons harm it too.`,
        ),
      ],
      brief: [
        rule(`Toughness ${cottage} (house) to ${skyscraper} (skyscraper).`),
        house('Basic damages, Special breaches, Exceptional collapses.'),
      ],
    },
  }
}
