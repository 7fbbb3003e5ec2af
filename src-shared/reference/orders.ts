import { IDLE_DIE } from '../rules/core-dice'
import type { HouseRules } from '../rules/house-rules'
import { DRAW_COUNTS, DRAW_LAGS, MINIMUM_LAG, MUZZLE_ROUNDS, RELOAD_LAGS, STANDARD_LAG } from '../rules/lag'
import { signed } from '../rules/modifiers'
import { STYLE_IDS, STYLES } from '../rules/styles'
import { house, rule, table, type Entry } from './article'

const TIES: Record<HouseRules['ties'], string> = {
  'score-then-players':
    'Ties go to the higher initiative score, then to player characters, then to a roll-off.',
  'players-then-score':
    'Ties go to player characters, then to the higher initiative score, then to a roll-off.',
  'roll-off': 'Ties go to a roll-off.',
}

const orDash = (value: number): string => (value === 0 ? '–' : signed(value))

const STYLE_TABLE = table(
  ['Attack', 'Hit', 'Defend', 'Lag'],
  STYLE_IDS.filter((id) => id !== 'called-head').map((id) => {
    const { name, toHit, defence, lag } = STYLES[id]
    return [id === 'called' ? 'Called shot' : name, orDash(toHit), orDash(defence), lag]
  }),
)

const LAG_TABLE = table(
  ['Action', 'Lag'],
  [
    ['Shoulder a slung rifle', DRAW_LAGS.sling],
    ['Draw from a sheath or holster', DRAW_LAGS.holster],
    ['Dig something out', DRAW_LAGS.pocket],
    ['Swap a magazine', RELOAD_LAGS.magazine],
    ['Reload a break action', RELOAD_LAGS.break],
    ['Use a speed loader or clip', RELOAD_LAGS.clip],
    ['Load one cartridge by hand', RELOAD_LAGS.hand],
    ['Load a muzzle-loader', `${MUZZLE_ROUNDS} rounds`],
    ['Anything else', STANDARD_LAG],
  ],
)

type OrderTopic = 'initiative' | 'holding' | 'phased' | 'styles' | 'speed' | 'tactical'

export function orderEntries(rules: HouseRules): Record<OrderTopic, Entry> {
  const simple = rule(
    `Simple phased: only standard attacks and called shots, and every lag is ${STANDARD_LAG}.`,
  )
  return {
    initiative: {
      title: 'Initiative',
      keywords: 'standard order turn reaction draw tie',
      body: [
        rule(
          'In the standard order, everyone makes a performance test of Reaction each round, or of Awareness if their sheet says so. Each has one action, from the highest total down.',
        ),
        rule(
          `Drawing a weapon is half an action: the fighter acts ${DRAW_COUNTS} lower than the count on which they declared it.`,
        ),
        house(
          `${TIES[rules.ties]} A newcomer rolls on joining, and acts this round if their count is still to come.`,
        ),
      ],
      brief: [
        rule(`Roll Reaction each round; one action each, highest first. Drawing: act ${DRAW_COUNTS} lower.`),
      ],
    },
    holding: {
      title: 'Holding and interrupting',
      keywords: 'wait delay ready',
      body: [
        rule(
          'A fighter may hold their action, and then cut in on anyone slower, after that action is declared and before it resolves. On the same count, the holder goes first.',
        ),
        rule('In the phased order, lag counts from the phase in which the holder does act.'),
        house('A hold that is not used ends with the round.'),
      ],
      brief: [rule('Hold, then interrupt anyone slower before their declared action resolves.')],
    },
    phased: {
      title: 'Phased order',
      keywords: 'lag phase timeline reload draw simple',
      body: [
        rule(
          'Initiative is Reaction + d10 − d10 in every dice style. The round counts down from the highest total to phase 1. After each action, a fighter acts again that action’s lag later, if a phase is left.',
        ),
        rules.simplePhased ? simple : LAG_TABLE,
        house(
          rules.lagCarriesOver
            ? 'Lag left over at the end of a round comes off the next initiative total.'
            : `Lag left over at the end of a round is dropped${rules.simplePhased ? '' : ', except when loading by hand or by the muzzle'}.`,
        ),
        rule(
          `A Basic stun moves the victim’s next action to ${STANDARD_LAG} phases after the hit, less their speed boost.`,
        ),
        house(
          `An action that was already later stays where it is.${rules.stunDelayCarriesOver ? ' A victim with no action left takes the rest of the delay off their next initiative.' : ''}`,
        ),
      ],
      brief: [
        rule(
          `Reaction + d10 − d10, counted down to 1. Act again after the lag; a Basic stun delays ${STANDARD_LAG}.`,
        ),
        ...(rules.simplePhased
          ? []
          : [
              rule(
                `Draw ${DRAW_LAGS.holster}, magazine ${RELOAD_LAGS.magazine}, clip ${RELOAD_LAGS.clip}, a cartridge ${RELOAD_LAGS.hand}.`,
              ),
            ]),
      ],
    },
    styles: {
      title: 'Attack styles',
      keywords: 'stance lag snapshot',
      body: [
        rule(
          'Styles are paid for in lag, so the standard order has only the standard attack and the called shot. Aggressive and defensive are for melee; the snap shot and careful aim are for range.',
        ),
        STYLE_TABLE,
        rule(
          `As the round’s first action, a snap shot gives ${signed(STYLES.snap.initiative)} initiative and careful aim ${signed(STYLES.aim.initiative)}.`,
        ),
        house(
          `That opening is declared with the initiative roll. A change to defence lasts until ${rules.stanceLasts === 'round' ? 'the round ends' : 'the fighter’s next action'}.`,
        ),
        ...(rules.simplePhased ? [simple] : []),
      ],
      brief: [rules.simplePhased ? simple : STYLE_TABLE],
    },
    speed: {
      title: 'Speed boosts',
      keywords: 'haste fast',
      body: [
        rule(
          `Each level of speed adds 1 to Reaction, in the standard order too, and takes 1 from every lag. No lag falls below ${MINIMUM_LAG}.`,
        ),
        rule('The GM can leave the bonus out of a test that speed would not help.'),
      ],
      brief: [rule(`Each level: +1 Reaction and −1 lag, to a least lag of ${MINIMUM_LAG}.`)],
    },
    tactical: {
      title: 'Tactical Order of Actions',
      keywords: 'core dice d6 declare gut check exhaustion inherent defence morale',
      body: [
        rule(
          'There is no initiative, Stun, Wound or counterattack. Everyone declares, everyone rolls, and actions resolve from the highest total down. Gut checks come between turns.',
        ),
        house(
          `A total is Core Dice (${rules.namedCoreDice}d6, or ${rules.extraCoreDice}d6 for an extra) plus the score’s adjustment: (score − 10) ÷ ${rules.pointsPerAdjustment}, to the nearest whole number. Several actions at once divide each total by their number, rounding ${rules.divisionRounds}.`,
        ),
        rule(
          'A total under 1 does nothing and does not tire. Cancelling is free, but the division stays. Anyone who is out before their number comes loses the action.',
        ),
        rule(
          `Inherent defence is the best dice of this turn’s roll, as many as the current Core Dice. With no dice on the table, ${rules.idleDefence === 'roll' ? 'roll them' : `count ${IDLE_DIE} a die`}. An attack must beat the defence.`,
        ),
        house(
          `A declared defence is rolled right after the attack, and ${rules.defensiveRoll === 'better' ? 'the better of it and the inherent defence counts' : 'replaces the inherent defence'}.`,
        ),
        house(
          'A hit costs Core Dice: the difference ÷ (current dice + Endurance + Size), rounded down. Against a giant it rounds up, and only epic attacks count. Losing more than half at once knocks out; losing all is mortal.',
        ),
        house(
          `Exhaustion threatens after ${rules.exhaustionTurns} + dice + Endurance turns of effort. A gut check is Core Dice plus Willpower’s adjustment, and must beat its difficulty.`,
        ),
      ],
      brief: [
        rule('Declare, roll Core Dice, resolve highest first, then gut checks.'),
        house('Dice lost: margin ÷ (dice + Endurance + Size).'),
      ],
    },
  }
}
