import { DRAW_COUNTS } from '../../rules/lag'
import type { Action } from '../actions'
import type { Fighter } from '../fighter'
import { countDown, rollInitiative } from './countdown'
import type { TurnOrder } from './turn-order'

const isReeling = (fighter: Fighter): boolean => fighter.reeling

/** Only drawing a weapon leaves something of the round's action. */
export function countAfter({ turn }: Fighter, action: Action): number | null {
  return action.type === 'draw' && turn.at !== null ? turn.at - DRAW_COUNTS : null
}

/** One action each a round, highest initiative first. */
export const standardOrder: TurnOrder = {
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
