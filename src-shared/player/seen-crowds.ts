import { casualtiesIn } from '../encounter/crowds'
import type { Fight } from '../encounter/fight'
import { findZone } from '../encounter/map/state'
import { sceneryLabel } from '../encounter/roster'
import type { Gate } from './gate'

export interface SeenCrowd {
  name: string
  /** The casualties included. */
  people: number
  casualties: number
}

/** Crowds, and structures in which people have been hurt, but none that stands in a zone that is not revealed. */
export function seenCrowds(fight: Fight, gate: Gate): SeenCrowd[] {
  return [...fight.crowds, ...fight.structures].flatMap((thing) => {
    const casualties = casualtiesIn(thing, fight.rules)
    const isInView = !fight.map || findZone(fight.map, thing.zoneId)?.revealed
    if (!isInView || ('damage' in thing && casualties === 0)) return []
    return { name: gate.pass(sceneryLabel(fight, thing)), people: thing.people, casualties }
  })
}
