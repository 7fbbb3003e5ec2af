import type { Fight } from '../fight'
import { isSeen, isThere } from '../roster'
import type { ZoneMap } from './state'

export const withRevealed = (map: ZoneMap, zoneIds: readonly string[], revealed: boolean): ZoneMap => ({
  ...map,
  zones: map.zones.map((zone) => (zoneIds.includes(zone.id) ? { ...zone, revealed } : zone)),
})

export const isSeenIn = ({ fighters }: Fight, zoneId: string): boolean =>
  fighters.some((fighter) => fighter.zoneId === zoneId && isSeen(fighter) && isThere(fighter))

/** House rule: the players know of any zone in which they have seen someone stand. */
export function revealOccupied(fight: Fight): void {
  const { map } = fight
  const found = map?.zones.flatMap(({ id, revealed }) => (!revealed && isSeenIn(fight, id) ? id : [])) ?? []
  if (map && found.length > 0) fight.map = withRevealed(map, found, true)
}
