import { casualtiesIn } from '../encounter/crowds'
import type { Fight, Scenery } from '../encounter/fight'
import { findZone } from '../encounter/map/state'
import { sceneryLabel } from '../encounter/roster'
import type { Gate } from './gate'

export interface SeenCrowd {
  name: string
  /** The casualties included. */
  people: number
  casualties: number
}

/** The fight without what stands in zones that are not revealed, so that not even a number tells of it. */
export function seenScenery(fight: Fight): Fight {
  const { map, structures, crowds } = fight
  if (!map) return fight
  const isInView = ({ zoneId }: Scenery): boolean => findZone(map, zoneId)?.revealed ?? false
  return { ...fight, structures: structures.filter(isInView), crowds: crowds.filter(isInView) }
}

/** Crowds, and structures in which people have been hurt. */
export function seenCrowds(fight: Fight, gate: Gate): SeenCrowd[] {
  const seen = seenScenery(fight)
  return [...seen.crowds, ...seen.structures].flatMap((thing) => {
    const casualties = casualtiesIn(thing, fight.rules)
    if ('damage' in thing && casualties === 0) return []
    return { name: gate.pass(sceneryLabel(seen, thing)), people: thing.people, casualties }
  })
}
