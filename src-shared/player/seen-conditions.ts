import { conditionsOf } from '../encounter/conditions'
import type { Fight } from '../encounter/fight'
import type { Fighter } from '../encounter/fighter'
import type { Gate } from './gate'

/** A fighter's conditions as the players see them: the app's own words, and the GM's once they have passed. */
export function seenConditions(fight: Fight, fighter: Fighter, gate: Gate): string[] {
  const typed = fighter.vitals.conditions.map(({ name }) => name)
  return conditionsOf(fight, fighter).flatMap(({ seen }) => {
    if (seen === null) return []
    return (typed.includes(seen) ? gate.pass(seen) : gate.worded(seen)) || []
  })
}
