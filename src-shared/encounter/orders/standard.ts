import { DRAW_COUNTS } from '../../rules/lag'
import type { Fighter } from '../fighter'
import { countDown, rollInitiative } from './countdown'
import type { TurnOrder } from './turn-order'

const isReeling = (fighter: Fighter): boolean => fighter.reeling

/** One action each a round, highest initiative first. */
export const standardOrder: TurnOrder = {
  admit: (table, fighter) => rollInitiative(table, fighter, table.fight.rules.dice),

  advance: (table) => countDown(table, isReeling),

  charge(_fight, { turn }, action) {
    turn.at = action.type === 'draw' && turn.at !== null ? turn.at - DRAW_COUNTS : null
  },

  loseAction({ count }, fighter) {
    if (fighter.turn.holding) fighter.turn.at = count
    fighter.reeling = true
    fighter.turn.holding = false
  },
}
