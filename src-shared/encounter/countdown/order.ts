import { signed } from '../../rules/modifiers'
import { withWeaponRenamed, type Action } from '../actions'
import type { CountdownFight } from '../fight'
import type { CountdownFighter } from '../fighter'
import { isOut } from '../roster'
import { status } from '../status'
import type { TurnOrder } from '../turn-order'
import { bySoonest, isDue } from './count'
import { initiativeModifiers } from './initiative'
import { placeAt, swapPlaces, withdrawDeclared } from './reordering'

export interface CountdownOrder extends TurnOrder<CountdownFight> {
  /** Takes the cost of an action that is about to be resolved. */
  charge(fight: CountdownFight, fighter: CountdownFighter, action: Action): void
  /** Applies a Basic stun. */
  loseAction(fight: CountdownFight, fighter: CountdownFighter): void
}

/** What the standard and the phased order share. */
export const countdownOrder: Omit<CountdownOrder, 'admit' | 'advance' | 'charge' | 'loseAction'> = {
  woundsHinder: true,
  enlist: (fighter) => ({
    ...fighter,
    turn: {
      initiative: null,
      at: null,
      holding: false,
      cameFromHold: false,
      hasMoved: false,
      owed: null,
      opening: null,
      openingDue: null,
    },
  }),

  beginRound({ fighters }) {
    for (const { turn } of fighters) {
      turn.initiative = turn.at = turn.openingDue = null
      turn.cameFromHold = turn.hasMoved = false
    }
  },
  hasRolled: ({ turn }) => turn.initiative !== null,
  isRoundUnfinished: ({ fighters }) => fighters.some(isDue),
  dropTurns(fight) {
    fight.interrupted = []
    for (const { turn } of fight.fighters) turn.holding = false
  },

  upcoming(fight) {
    const ahead = [fight.actingId, ...fight.interrupted.map(({ fighterId }) => fighterId).reverse()]
    const rank = ({ id, turn }: CountdownFighter): number =>
      ahead.includes(id) && turn.at === fight.count ? ahead.indexOf(id) : ahead.length
    return fight.fighters
      .filter(isDue)
      .sort((a, b) => rank(a) - rank(b) || bySoonest(a, b))
      .map((fighter) => ({ fighter, at: fighter.turn.at ?? 0 }))
  },
  rolledPlace: (_fight, { turn }) => turn.initiative ?? undefined,
  place: placeAt,
  swap: swapPlaces,

  modifiersNow: initiativeModifiers,
  rearm(fight, _before, { id }, keyNow) {
    if (!keyNow) return
    fight.interrupted = fight.interrupted.map((turn) =>
      turn.fighterId === id && turn.action
        ? { ...turn, action: withWeaponRenamed(turn.action, keyNow) }
        : turn,
    )
  },
  changeSides: withdrawDeclared,
  standDown: (fight, fighter) => placeAt(fight, fighter, null),

  statuses(_fight, fighter) {
    const { holding, owed } = fighter.turn
    if (isOut(fighter)) return []
    return [
      ...(holding ? [status('Holding', '', 'good', 'holding')] : []),
      ...(owed
        ? [status(owed.reload ? 'Reloading' : 'Delayed', signed(-owed.phases), 'plain', 'phased')]
        : []),
    ]
  },
  figures: () => [],
}
