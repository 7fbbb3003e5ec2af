import type { Generator } from '../../rules/dice'
import type { Action } from '../actions'
import type { Fight } from '../fight'
import type { Fighter } from '../fighter'
import type { Step } from '../steps'

/** What an order may use of the command in progress. */
export interface OrderTable {
  fight: Fight
  generator: Generator
  fact(fact: 'recovers' | 'stopped' | 'fizzles', by: string): void
  doLast(step: Step): void
}

/** Who acts when. All else in a fight is the same in every order. */
export interface TurnOrder {
  /** Gives someone their place in the round under way: everyone at its start, and a newcomer on joining. */
  admit(table: OrderTable, fighter: Fighter): void
  /** Finds who acts, once nothing is pending. Returns false when the round can end by itself. */
  advance(table: OrderTable): boolean
  /** Takes the cost of an action that is about to be resolved. */
  charge(fight: Fight, fighter: Fighter, action: Action): void
  /** Applies a Basic stun. */
  loseAction(fight: Fight, fighter: Fighter): void
}
