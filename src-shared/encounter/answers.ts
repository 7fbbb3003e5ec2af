import { findArm } from '../rules/combatant'
import { NO_DICE, type Hand, type Thrown } from '../rules/dice'
import { ENERGY_NAMES, energyBonus } from '../rules/kaiju'
import { karmaOptions } from '../rules/karma'
import { modifier, sumOf, type Modifier } from '../rules/modifiers'
import { DEGREE_NAMES, handOf, PARTIES, settleTest, type Party } from '../rules/tests'
import { acceptDice, type TypedDice } from '../rules/typed-dice'
import { beginAttack } from './attack'
import type { CommandOf } from './commands'
import { takeStrayShot } from './crowds'
import { distract } from './distraction'
import { resolveTest } from './outcomes'
import { refuse } from './refusal'
import { rollerIn, spendableEnergy, throwRoll, throwTest, waitsForDice } from './rolling'
import { findScenery, hostOf } from './roster'
import { callForWreck, smashTest } from './scenery'
import { unthrownScoreTest } from './score-tests'
import { run } from './settle'
import type { RollStep, Step, StepOf, TestStep } from './steps'
import { counterArms, counterattack } from './strikes'
import type { Table } from './table'

const NOT_ASKED = 'That does not answer the open question.'

function pending<T extends Step['type']>(table: Table, type: T): StepOf<T> {
  const [step] = table.fight.steps
  return step?.type === type ? (step as StepOf<T>) : refuse(NOT_ASKED)
}

function unthrown(table: Table): TestStep | RollStep {
  const [step] = table.fight.steps
  return step?.type === 'roll' || (step?.type === 'test' && !step.dice) ? step : refuse('No roll is waiting.')
}

function accept(typed: TypedDice | undefined, hand: Hand, modifiers: Modifier[]): Thrown | undefined {
  const thrown = typed && acceptDice(typed, hand, sumOf(modifiers))
  return thrown && 'problem' in thrown ? refuse(thrown.problem) : thrown
}

function addTo(step: TestStep | RollStep, party: Party, added: Modifier): void {
  if (step.type === 'roll') step.modifiers = [...step.modifiers, added]
  else step.test = { ...step.test, [party]: [...step.test[party], added] }
}

export const answerCommands = {
  roll(table: Table, typed: CommandOf<'roll'>): void {
    const step = unthrown(table)
    const typedFor = (party: Party): Thrown | undefined =>
      step.type === 'roll'
        ? accept(typed[party], step.hand, step.modifiers)
        : accept(typed[party], handOf(step.test, party, table.rules), step.test[party])
    const dice = { acting: typedFor('acting'), resisting: typedFor('resisting') }
    table.fight.steps.shift()
    table.fight.rollsRest = typed.rest === true
    if (step.type === 'roll') throwRoll(table, step, dice.acting)
    else throwTest(table, step, dice)
  },

  modify(table: Table, { value }: CommandOf<'modify'>): void {
    addTo(unthrown(table), 'acting', modifier('Situation', value, 'situation'))
  },

  spend(table: Table, { fighterId, energy }: CommandOf<'spend'>): void {
    const step = unthrownScoreTest(table.fight, fighterId) ?? unthrown(table)
    const fighter = hostOf(table.fight, table.fighter(fighterId))
    const rolls = (party: Party): boolean =>
      (step.type === 'test' ? rollerIn(table.fight, step, party)?.id : step.by) === fighterId
    const party = PARTIES.find(rolls) ?? refuse(`${table.label(fighter)} has no part in this roll.`)
    if (!spendableEnergy(step, fighter).includes(energy)) {
      refuse(`${table.label(fighter)} has no ${ENERGY_NAMES[energy]} to spend on this roll.`)
    }
    fighter.vitals[energy] -= 1
    // The roll goes on waiting, although the point that it waited for may have been the last.
    if (!waitsForDice(table.fight, step)) table.fight.byHand = true
    addTo(step, party, energyBonus(energy, 1, table.rules))
    table.fact('spends', fighterId, null, `1 ${ENERGY_NAMES[energy]}`)
  },

  karma(table: Table, { by, takes }: CommandOf<'karma'>): void {
    const step = pending(table, 'test')
    const spender = rollerIn(table.fight, step, by)
    const open = step.dice && karmaOptions(by, step.dice, step.karma).some((option) => option.takes === takes)
    if (!open || !spender?.vitals.karma) refuse('That Karma cannot be spent on this roll.')
    spender.vitals.karma -= 1
    step.karma = [...step.karma, { by, takes }]
    table.fact('karma', spender.id, null, takes === 'own-high' ? 'take the high die' : 'force the low die')
  },

  dictate(table: Table, { degree }: CommandOf<'dictate'>): void {
    const step = pending(table, 'test')
    table.fight.steps.shift()
    table.events.push({ type: 'ruling', text: `The GM decides the test: ${DEGREE_NAMES[degree]}.` })
    resolveTest(table, step, {
      ...settleTest(step.test, step.dice ?? { acting: NO_DICE, resisting: NO_DICE }, table.rules),
      degree,
    })
  },

  counter(table: Table, { weapon, forHold }: CommandOf<'counter'>): void {
    const { by, on } = pending(table, 'offer-counter')
    const [fighter, target] = [table.fighter(by), table.fighter(on)]
    if (!counterArms(table.fight, fighter, target).some((arm) => arm.key === weapon)) {
      refuse('A counterattack is made with a melee weapon in hand, or fists.')
    }
    table.fight.steps.shift()
    beginAttack(table, fighter, counterattack(target, weapon, forHold))
  },

  distract(table: Table, { penalty }: CommandOf<'distract'>): void {
    const { by, on } = pending(table, 'offer-distraction')
    const { fight } = table
    fight.steps.shift()
    // One ruling covers the rest of a squad's volley.
    fight.steps = fight.steps.map((step) =>
      step.type === 'perform' && step.action.type === 'attack' && step.action.targetId === on
        ? { ...step, action: { type: 'distract', targetId: on, penalty } }
        : step,
    )
    distract(table, by, table.fighter(on), penalty)
  },

  'hit-scenery'(table: Table, { structureId }: CommandOf<'hit-scenery'>): void {
    const { by, weapon } = pending(table, 'offer-scenery')
    const fighter = table.fighter(by)
    const structure = findScenery(table.fight, structureId) ?? refuse('That structure is not in this fight.')
    const arm =
      findArm(fighter, weapon, table.rules) ?? refuse(`${table.label(fighter)} no longer has the ${weapon}.`)
    table.fight.steps.shift()
    callForWreck(table, by, structure, smashTest(table.fight, fighter, arm, structure), true)
  },

  'hit-bystander'(table: Table, { crowdId }: CommandOf<'hit-bystander'>): void {
    takeStrayShot(table, pending(table, 'offer-casualty'), crowdId)
    table.fight.steps.shift()
  },

  /** For a roll, this lets the app throw it. */
  decline(table: Table): void {
    run(table, table.fight.steps.shift() ?? refuse(NOT_ASKED))
  },
}
