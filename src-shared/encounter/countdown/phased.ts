import { findArm } from '../../rules/combatant'
import { boostedLag, DRAW_LAGS, MUZZLE_ROUNDS, RELOAD_LAGS, STANDARD_LAG } from '../../rules/lag'
import type { Reload } from '../../rules/sheet'
import { STYLES } from '../../rules/styles'
import type { Action } from '../actions'
import { shotsFired } from '../ammunition'
import { isFullPhased, type CountdownFight } from '../fight'
import type { CountdownFighter } from '../fighter'
import { countDown, rollInitiative } from './count'
import { countdownOrder, type CountdownOrder } from './order'

/** How an action reloads, where the order tells the kinds apart; else null. */
export function reloadKind(fight: CountdownFight, fighter: CountdownFighter, action: Action): Reload | null {
  if (action.type !== 'reload' || !isFullPhased(fight)) return null
  return findArm(fighter, action.weapon, fight.rules)?.weapon.reload ?? 'magazine'
}

/** Phases until the next action. A muzzle-loader takes whole rounds instead. */
export function lagOf(fight: CountdownFight, fighter: CountdownFighter, action: Action): number {
  const boosted = (lag: number): number => boostedLag(lag, fighter.speed)
  if (fight.rules.simplePhased) return boosted(STANDARD_LAG)
  switch (action.type) {
    case 'attack':
      return boosted(STYLES[action.style].lag)
    case 'draw':
      return boosted(DRAW_LAGS[action.from])
    case 'reload': {
      const kind = reloadKind(fight, fighter, action) ?? 'magazine'
      if (kind === 'muzzle') return Infinity
      const cartridges = action.cartridges ?? Math.max(1, shotsFired(fighter, action.weapon))
      return boosted(RELOAD_LAGS[kind]) * (kind === 'hand' ? cartridges : 1)
    }
    case 'move':
    case 'take-cover':
      return boosted(fight.rules.moveLag)
    case 'other':
      return boosted(action.lag ?? STANDARD_LAG)
    default:
      return boosted(STANDARD_LAG)
  }
}

/** What an action's lag would take off the next initiative. */
export function lagOwed(fight: CountdownFight, fighter: CountdownFighter, action: Action): number {
  const reload = reloadKind(fight, fighter, action)
  const takesRounds = reload === 'muzzle' || action.type === 'tend'
  if (takesRounds || (reload !== 'hand' && !fight.rules.lagCarriesOver)) return 0
  return Math.max(0, lagOf(fight, fighter, action) - (fighter.turn.at ?? 0))
}

/** Null where the lag runs past the end of the round. */
export function phaseAfter(fight: CountdownFight, fighter: CountdownFighter, action: Action): number | null {
  const next = (fighter.turn.at ?? 0) - lagOf(fight, fighter, action)
  return next >= 1 ? next : null
}

/** The round counts down to phase 1, and each action says how soon the next comes. */
export const phasedOrder: CountdownOrder = {
  ...countdownOrder,
  // One die each would raise every total, and so add actions.
  admit: (table, fighter) => rollInitiative(table, fighter, 'plus-minus'),

  advance: (table) => countDown(table, () => false),

  charge(fight, fighter, action) {
    const { turn } = fighter
    const reload = reloadKind(fight, fighter, action)
    const owed = lagOwed(fight, fighter, action)
    turn.at = phaseAfter(fight, fighter, action)
    if (action.type === 'reload' && reload === 'muzzle') {
      fighter.task = { type: 'muzzle', through: fight.round + MUZZLE_ROUNDS, weapon: action.weapon }
    } else if (owed > 0) {
      turn.owed = { phases: owed, reload: reload === 'hand' }
    }
  },

  loseAction({ count, rules }, fighter) {
    const { turn } = fighter
    const due = (count ?? 0) - boostedLag(STANDARD_LAG, fighter.speed)
    fighter.reeling = true
    turn.holding = false
    if (turn.at !== null) {
      turn.at = due >= 1 ? Math.min(turn.at, due) : null
    } else if (rules.stunDelayCarriesOver && -due > (turn.owed?.phases ?? 0)) {
      turn.owed = { phases: -due, reload: turn.owed?.reload ?? false }
    }
  },
}
