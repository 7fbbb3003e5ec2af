import { resumeGenerator, type Generator } from '../rules/dice'
import type { HouseRules } from '../rules/house-rules'
import type { Test } from '../rules/tests'
import type { Fact, FightEvent } from './events'
import type { CountdownFight, Fight, FighterIn, TacticalFight } from './fight'
import type { Fighter } from './fighter'
import { orderOf } from './orders'
import { refuse, Refused, type Refusal } from './refusal'
import { findFighter, labelOf } from './roster'
import type { Purpose, Step } from './steps'
import type { TurnOrder } from './turn-order'

/** One command in progress: the fight that it changes, the dice, and the events so far. */
export class Table<F extends Fight = Fight> {
  readonly events: FightEvent[] = []
  readonly generator: Generator
  readonly rules: HouseRules
  readonly order: TurnOrder

  constructor(
    readonly fight: F,
    private readonly force: boolean,
  ) {
    this.generator = resumeGenerator(fight.generator)
    this.rules = fight.rules
    this.order = orderOf(fight)
  }

  fighter(id: string): FighterIn<F> {
    return findFighter(this.fight, id) ?? refuse('That fighter is no longer in the fight.')
  }

  label(fighter: Fighter): string {
    return labelOf(this.fight, fighter)
  }

  /** Stops the command, unless the objection is only the rules' and the GM has overruled them. */
  object(refusal: Refusal | null): void {
    if (!refusal) return
    if (refusal.kind === 'impossible' || !this.force) throw new Refused(refusal)
    this.events.push({ type: 'ruling', text: `The GM allows it: ${refusal.reason}` })
  }

  requireRest(): void {
    if (this.fight.steps.length > 0) refuse('Answer the open question first.')
  }

  fact(fact: Fact, by: string, on: string | null = null, text = ''): void {
    this.events.push({ type: 'fact', fact, by, on, text })
  }

  /** Puts a step ahead of all that are waiting. */
  doNext(step: Step): void {
    // As `unshift`, which costs a rehearsal a call out of compiled code for each of a million steps.
    const { steps } = this.fight
    for (let at = steps.length; at > 0; at--) steps[at] = steps[at - 1] as Step
    steps[0] = step
  }

  doLast(step: Step): void {
    this.fight.steps.push(step)
  }

  testNext(by: string, on: string, purpose: Purpose, test: Test): void {
    this.doNext({ type: 'test', by, on, purpose, test, dice: null, karma: [] })
  }
}

export function requireCountdown(table: Table): asserts table is Table<CountdownFight> {
  if (table.fight.order === 'tactical')
    refuse('In the tactical order, actions are declared and then resolved.')
}

export function requireTactical(table: Table): asserts table is Table<TacticalFight> {
  if (table.fight.order !== 'tactical') refuse('That belongs to the tactical order.')
}
