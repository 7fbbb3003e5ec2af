import { throwHand, type Thrown } from '../rules/dice'
import { sumOf } from '../rules/modifiers'
import { scoreTest } from '../rules/score-tests'
import { handOf, type Party } from '../rules/tests'
import { acceptDice, type TypedDice } from '../rules/typed-dice'
import type { CommandOf } from './commands'
import type { Fight } from './fight'
import { refuse } from './refusal'
import { restateRolls } from './restating'
import { run } from './settle'
import type { Step, TestStep } from './steps'
import type { Table } from './table'

// Tests of any score, several at once: a party roll, or one roll of a contest.

const isScoreTest = (step: Step): step is TestStep => step.type === 'test' && step.purpose.type === 'score'

export const scoreTestsIn = ({ steps }: Fight): TestStep[] => steps.filter(isScoreTest)

/** They are all thrown together, so each may be added to until then. */
export function unthrownScoreTest(fight: Fight, fighterId: string): TestStep | undefined {
  const [first] = fight.steps
  return first && isScoreTest(first)
    ? scoreTestsIn(fight).find(({ by, dice }) => by === fighterId && !dice)
    : undefined
}

function waitingTests({ fight }: Table, thrown: boolean): TestStep[] {
  const tests = scoreTestsIn(fight).filter(({ dice }) => (dice !== null) === thrown)
  return tests.length > 0 && tests.length === fight.steps.length ? tests : refuse('No such roll is waiting.')
}

function typedHand(table: Table, step: TestStep, party: Party, typed?: TypedDice): Thrown | undefined {
  const thrown = typed && acceptDice(typed, handOf(step.test, party, table.rules), sumOf(step.test[party]))
  return thrown && 'problem' in thrown
    ? refuse(`${table.label(table.fighter(step.by))}: ${thrown.problem}`)
    : thrown
}

export const scoreTestCommands = {
  'test-scores'(table: Table, { fighterIds, opponentId, score, against }: CommandOf<'test-scores'>): void {
    table.requireRest()
    const purpose = { type: 'score', score, against } as const
    const pairs = fighterIds.map((id) => [table.fighter(id), table.fighter(opponentId ?? id)] as const)
    for (const [actor, other] of pairs) {
      const test = scoreTest(actor, other, purpose, table.rules)
      table.doLast({ type: 'test', by: actor.id, on: other.id, purpose, test, dice: null, karma: [] })
    }
  },

  'change-scores'(table: Table, { opponentId, score, against }: CommandOf<'change-scores'>): void {
    const steps = waitingTests(table, false)
    const on = opponentId === null ? null : table.fighter(opponentId).id
    for (const step of steps) {
      Object.assign(step, { on: on ?? step.by, purpose: { type: 'score', score, against } })
      restateRolls(table, step.by)
    }
  },

  'roll-all'(table: Table, { typed }: CommandOf<'roll-all'>): void {
    const hands = waitingTests(table, false).map((step) => ({
      step,
      acting: typedHand(table, step, 'acting', typed[step.by]?.acting),
      resisting: typedHand(table, step, 'resisting', typed[step.by]?.resisting),
    }))
    const { generator, rules } = table
    for (const { step, acting, resisting } of hands)
      step.dice = {
        acting: acting ?? throwHand(generator, handOf(step.test, 'acting', rules)),
        resisting: resisting ?? throwHand(generator, handOf(step.test, 'resisting', rules)),
      }
  },

  'keep-all'(table: Table): void {
    const steps = waitingTests(table, true)
    table.fight.steps = []
    for (const step of steps) run(table, step)
  },
}
