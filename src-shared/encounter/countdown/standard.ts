import { DRAW_COUNTS } from '../../rules/lag'
import type { Action } from '../actions'
import type { CountdownFighter } from '../fighter'
import { countDown, rollInitiative } from './count'
import { countdownOrder, type CountdownOrder } from './order'

const isReeling = (fighter: CountdownFighter): boolean => fighter.reeling

/** Only drawing a weapon leaves something of the round's action. */
export function countAfter({ turn }: CountdownFighter, action: Action): number | null {
  return action.type === 'draw' && turn.at !== null ? turn.at - DRAW_COUNTS : null
}

/** One action each a round, highest initiative first. */
export const standardOrder: CountdownOrder = {
  ...countdownOrder,
  admit: (table, fighter) => rollInitiative(table, fighter, table.fight.rules.dice),

  advance: (table) => countDown(table, isReeling),

  charge(_fight, fighter, action) {
    fighter.turn.at = countAfter(fighter, action)
  },

  loseAction({ count }, fighter) {
    if (fighter.turn.holding) fighter.turn.at = count
    fighter.reeling = true
    fighter.turn.holding = false
  },
}
