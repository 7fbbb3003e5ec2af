import { areAllied } from '../alliances'
import type { Recruit } from '../commands'
import type { Fight, Side } from '../fight'
import { findZone, type ZoneMap } from './state'

/** House rule: unless the GM says, the first side and its allies start in the first zone, and all others in the last. */
export function firstZoneOf(map: ZoneMap | null, sides: readonly Side[], sideId: string): string | null {
  const own = findZone(map, sides.find(({ id }) => id === sideId)?.zoneId)
  const isHome = sides[0] !== undefined && areAllied(sides, sides[0].id, sideId)
  return (own ?? map?.zones.at(isHome ? 0 : -1))?.id ?? null
}

/** A side with no first zone takes the first that any of its recruits names. */
export function withFirstZones(
  { map, sides }: Pick<Fight, 'map' | 'sides'>,
  recruits: readonly Pick<Recruit, 'sideId' | 'zoneId'>[],
): Side[] {
  return sides.map((side) => {
    const own = recruits.filter(({ sideId }) => sideId === side.id)
    if (!map || own.length === 0 || findZone(map, side.zoneId)) return side
    const named = own.find(({ zoneId }) => findZone(map, zoneId))?.zoneId
    return { ...side, zoneId: named ?? firstZoneOf(map, sides, side.id) }
  })
}

/** A structure or a crowd that names no zone of this map stands in the first. */
export const sceneryZoneOf = (map: ZoneMap | null, zoneId?: string | null): string | null =>
  (findZone(map, zoneId) ?? map?.zones[0])?.id ?? null
