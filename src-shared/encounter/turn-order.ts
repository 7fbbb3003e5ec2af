import type { HouseRules } from '../rules/house-rules'
import type { Modifier } from '../rules/modifiers'
import type { Fight, FighterIn } from './fight'
import type { CommonFighter, Fighter } from './fighter'
import type { Status } from './status'
import type { RollStep } from './steps'
import type { Table } from './table'

/** An action that is still to come this round. */
export interface Upcoming {
  fighter: Fighter
  /** The count, the phase, or the tactical total. */
  at: number
  /** A tactical move, which goes before all else. */
  first?: boolean
}

/** All that differs between the turn orders, but for their own commands. */
export interface TurnOrder<F extends Fight = Fight> {
  /** Whether a wound's penalty counts in its rolls. */
  woundsHinder: boolean
  /** Adds what this order keeps for each fighter. */
  enlist(fighter: CommonFighter, rules: HouseRules): FighterIn<F>

  /** Forgets the last round's rolls. */
  beginRound(fight: F): void
  hasRolled(fighter: FighterIn<F>): boolean
  /** Gives someone their place in the round under way: everyone at its start, and a newcomer on joining. */
  admit(table: Table<F>, fighter: FighterIn<F>): void
  /** Finds who acts, once nothing is pending. Returns false when the round can end by itself. */
  advance(table: Table<F>): boolean
  isRoundUnfinished(fight: F): boolean
  /** Drops the turns that are under way or held, as a round or the fight ends. */
  dropTurns(fight: F): void

  /** The acting fighter's first. */
  upcoming(fight: F): Upcoming[]
  /** What a fighter rolled for their place in this round. */
  rolledPlace(fight: F, fighter: FighterIn<F>): number | undefined
  /** The GM sets the count of a fighter's next action, or with null takes it away. */
  place(fight: F, fighter: FighterIn<F>, at: number | null): void
  swap(fight: F, one: FighterIn<F>, other: FighterIn<F>): void

  /** The modifiers of one of this order's rolls, for the fighter as they are now. */
  modifiersNow(fight: F, fighter: FighterIn<F>, step: RollStep): Modifier[]
  /** After a change of sheet or form. `keyNow` says what a weapon is called now; with none, no weapon carries over. */
  rearm(fight: F, before: FighterIn<F>, fighter: FighterIn<F>, keyNow?: (key: string) => string): void
  changeSides(fight: F, fighter: FighterIn<F>): void
  /** Takes away what is left of the round from someone who has turned neutral. */
  standDown(fight: F, fighter: FighterIn<F>): void

  statuses(fight: F, fighter: FighterIn<F>): Status[]
  /** By name, the figures that the log tells of when the GM changes them. */
  figures(fight: F, fighter: FighterIn<F>): [string, number][]
}
