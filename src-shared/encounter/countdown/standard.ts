import { DRAW_COUNTS } from '../../rules/lag'
import { isMoving, type Action } from '../actions'
import type { CountdownFight } from '../fight'
import type { CountdownFighter } from '../fighter'
import { countDown, rollInitiative } from './count'
import { countdownOrder, type CountdownOrder } from './order'

const isReeling = (fighter: CountdownFighter): boolean => fighter.reeling

/** Only drawing, and the round's first move, leave something of its action. */
export function countAfter(
  { rules }: CountdownFight,
  { turn }: CountdownFighter,
  action: Action,
): number | null {
  if (turn.at === null) return null
  if (action.type === 'draw') return turn.at - DRAW_COUNTS
  return isMoving(action) && !turn.hasMoved ? turn.at - rules.moveCounts : null
}

/** One action each a round, highest initiative first. */
export const standardOrder: CountdownOrder = {
  ...countdownOrder,
  admit: (table, fighter) => rollInitiative(table, fighter, table.fight.rules.dice),

  advance: (table) => countDown(table, isReeling),

  charge(fight, fighter, action) {
    fighter.turn.at = countAfter(fight, fighter, action)
  },

  loseAction({ count }, fighter) {
    if (fighter.turn.holding) fighter.turn.at = count
    fighter.reeling = true
    fighter.turn.holding = false
  },
}
