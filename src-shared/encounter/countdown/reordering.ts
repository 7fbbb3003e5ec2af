import type { Action } from '../actions'
import type { CountdownFight } from '../fight'
import type { CountdownFighter, Fighter } from '../fighter'
import { refuse } from '../refusal'
import { isDue } from './count'
import type { Turn } from './state'

/** A declared action is chosen again once its maker, or its target, has changed sides. */
export function withdrawDeclared(fight: CountdownFight, { id }: Fighter): void {
  const concerns = (by: string, action: Action | null): boolean =>
    by === id || (action !== null && 'targetId' in action && action.targetId === id)
  const [offer] = fight.steps
  if (offer?.type === 'offer-interrupt' && concerns(offer.by, offer.action))
    fight.steps = fight.steps.filter((step) => step !== offer && step.type !== 'perform')
  // Those who drop out of a volley keep their actions.
  fight.steps = fight.steps.filter((step) => step.type !== 'perform' || !concerns(step.by, step.action))
  fight.interrupted = fight.interrupted.map((turn) =>
    concerns(turn.fighterId, turn.action)
      ? { ...turn, action: null, together: [] }
      : { ...turn, together: turn.together.filter((other) => other !== id) },
  )
}

export function placeAt(fight: CountdownFight, { turn }: CountdownFighter, at: number | null): void {
  if (fight.order === 'phased' && at !== null && at < 1) refuse('The phases end at 1.')
  if (at !== null && (turn.initiative === null || fight.order === 'standard')) turn.initiative = at
  turn.at = at
  turn.holding = false
  if (at === null || fight.count === null || at <= fight.count) return
  // An interrupted turn keeps its count, so the most that can be given then is the next place.
  if (fight.interrupted.length === 0) fight.count = at
  else turn.at = fight.count
}

export function swapPlaces(fight: CountdownFight, one: CountdownFighter, other: CountdownFighter): void {
  if (!isDue(one) || !isDue(other)) refuse('Both must have an action waiting.')
  const placeOf = ({ turn: { initiative, at, cameFromHold } }: CountdownFighter): Partial<Turn> => ({
    initiative,
    at,
    cameFromHold,
  })
  const [first, second] = [placeOf(one), placeOf(other)]
  Object.assign(one.turn, second)
  Object.assign(other.turn, first)
  ;[one.tiebreak, other.tiebreak] = [other.tiebreak, one.tiebreak]
  if (fight.actingId === one.id) fight.actingId = other.id
  else if (fight.actingId === other.id) fight.actingId = one.id
  fight.interrupted = fight.interrupted.filter(
    ({ fighterId }) => fighterId !== one.id && fighterId !== other.id,
  )
}
