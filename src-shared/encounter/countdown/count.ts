import type { Hand } from '../../rules/dice'
import type { Action } from '../actions'
import { areFoes } from '../alliances'
import type { CountdownFight, Fight } from '../fight'
import type { CountdownFighter, Fighter } from '../fighter'
import { canAct, findFighter } from '../roster'
import type { Table } from '../table'
import { rollTiebreak } from '../tiebreak'
import { initiativeModifiers } from './initiative'

// The count that runs down from the highest initiative.

export function rollInitiative(table: Table<CountdownFight>, fighter: CountdownFighter, hand: Hand): void {
  const { fight } = table
  fighter.tiebreak = rollTiebreak(fighter, fight.rules, table.generator)
  const modifiers = initiativeModifiers(fight, fighter)
  table.doLast({ type: 'roll', by: fighter.id, purpose: { type: 'initiative' }, modifiers, hand })
}

/** Has an action to come this round, and is not holding it. */
export const isDue = (fighter: Fighter): boolean =>
  'turn' in fighter && fighter.turn.at !== null && !fighter.turn.holding && canAct(fighter)

export const isHolding = (fighter: Fighter): boolean =>
  'turn' in fighter && fighter.turn.holding && canAct(fighter)

/** Sorts by next action: the higher count, then whoever stepped in from a hold, then the tiebreak. */
export function bySoonest(a: CountdownFighter, b: CountdownFighter): number {
  return (
    (b.turn.at ?? 0) - (a.turn.at ?? 0) ||
    Number(b.turn.cameFromHold) - Number(a.turn.cameFromHold) ||
    b.tiebreak - a.tiebreak
  )
}

/** A holder may cut in on anyone slower. Someone who came out of a hold is slower only by initiative. */
export function mayInterrupt(holder: Fighter, actor: Fighter): boolean {
  if (!('turn' in holder && 'turn' in actor) || !isHolding(holder)) return false
  return !actor.turn.cameFromHold || (holder.turn.initiative ?? 0) > (actor.turn.initiative ?? 0)
}

/** Those whom the app asks before a declared action: allies step in when the GM says so. */
export function interruptersOf(fight: Fight, actor: Fighter): Fighter[] {
  return fight.fighters.filter((holder) => mayInterrupt(holder, actor) && areFoes(fight, holder, actor))
}

export function payOwedPhases({ turn }: CountdownFighter, phases: number): void {
  const left = (turn.owed?.phases ?? 0) - phases
  turn.owed = turn.owed && left > 0 ? { ...turn.owed, phases: left } : null
}

function soonest(fight: CountdownFight): CountdownFighter | undefined {
  let best: CountdownFighter | undefined
  for (const fighter of fight.fighters) {
    if (isDue(fighter) && (!best || bySoonest(fighter, best) < 0)) best = fighter
  }
  return best
}

function redeclare(table: Table<CountdownFight>, by: string, action: Action, together: string[]): void {
  table.doLast({ type: 'offer-interrupt', by, action })
  for (const id of together) {
    if (findFighter(table.fight, id)) table.doLast({ type: 'perform', by: id, action, turn: 'joined' })
  }
}

/** Gives the turn back to whoever was interrupted, unless the interruption stopped them. */
function resume(table: Table<CountdownFight>, losesTurn: (fighter: CountdownFighter) => boolean): boolean {
  const { fight } = table
  for (let turn = fight.interrupted.pop(); turn; turn = fight.interrupted.pop()) {
    const fighter = findFighter(fight, turn.fighterId)
    if (!fighter) continue
    if (!isDue(fighter) || fighter.turn.at !== fight.count || losesTurn(fighter)) {
      table.fact('stopped', fighter.id)
      continue
    }
    fight.actingId = fighter.id
    if (turn.action) redeclare(table, fighter.id, turn.action, turn.together)
    return true
  }
  return false
}

function findActor(table: Table<CountdownFight>, losesTurn: (fighter: CountdownFighter) => boolean): boolean {
  const { fight } = table
  const acting = findFighter(fight, fight.actingId)
  if (acting && isDue(acting) && acting.turn.at === fight.count && !losesTurn(acting)) return true
  fight.actingId = null
  if (resume(table, losesTurn)) return true

  for (let next = soonest(fight); next; next = soonest(fight)) {
    const at = next.turn.at ?? 0
    fight.count = next.turn.at = Math.min(fight.count ?? at, at)
    if (!losesTurn(next)) {
      fight.actingId = next.id
      return true
    }
    next.turn.at = null
    next.reeling = false
    next.distraction = 0
    table.fact('recovers', next.id)
  }
  return fight.fighters.some(isHolding)
}

/** `losesTurn` says who spends their turn on recovering. Whoever cannot act as their count goes by has missed it. */
export function countDown(
  table: Table<CountdownFight>,
  losesTurn: (fighter: CountdownFighter) => boolean,
): boolean {
  const goesOn = findActor(table, losesTurn)
  const { fighters, count } = table.fight
  for (const fighter of fighters) {
    const { turn } = fighter
    if (turn.at === null || count === null || turn.at <= count || canAct(fighter)) continue
    turn.at = null
    turn.holding = false
  }
  return goesOn
}
