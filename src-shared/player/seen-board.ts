import { bordersOf, fightersIn, landmarkOf, looksOf, sceneryIn, type Board, type Token } from '../board/board'
import { areaOf, boxAround, overlapOf, WHOLE } from '../board/box'
import { layoutOf } from '../board/layout'
import type { ShownPicture } from '../campaign/picture'
import type { Fight } from '../encounter/fight'
import type { Fighter } from '../encounter/fighter'
import { isSeen } from '../encounter/roster'
import { displayName } from '../rules/sheet'
import { seenScenery } from './seen-crowds'

const BY_NAME = new Intl.Collator('en', { numeric: true })

/** What the display or the page says of a fighter elsewhere, so that the map agrees with it. */
export type SeenAs = (fighter: Fighter) => Pick<Token, 'name' | 'portrait' | 'colour' | 'acting'>

/** The map as if it had only its revealed zones, and nobody hidden in them. Its names have still to pass the gate. */
export function seenBoard(fight: Fight, picture: ShownPicture | null, seenAs: SeenAs): Board | null {
  const all = fight.map?.zones ?? []
  const known = all.filter(({ revealed }) => revealed)
  if (!fight.map || known.length === 0) return null
  // Laid out afresh, so that no gap is left where a zone is hidden.
  const map = { zones: known, borders: fight.map.borders, pictureId: null }
  const boxes = layoutOf(map)
  const scenery = seenScenery(fight)
  const windows = picture ? known.flatMap(({ shape }) => (shape ? boxAround(shape) : [])) : []
  // Where two zones overlap, the picture there is the smaller one's, as a secret room is within a hall.
  const blanks = all
    .flatMap(({ shape, revealed }) => (shape && !revealed ? boxAround(shape) : []))
    .flatMap((hidden) =>
      windows.flatMap((open) => (areaOf(hidden) <= areaOf(open) && overlapOf(hidden, open)) || []),
    )
  const zones = known.map((zone, place) => ({
    name: displayName(zone),
    cover: zone.cover,
    revealed: true,
    box: boxes[place] ?? WHOLE,
    landmarks: sceneryIn(fight, zone.id).map((thing) => landmarkOf(scenery, thing)),
    tokens: fightersIn(fight, zone.id)
      .filter(isSeen)
      .map((fighter) => ({ ...looksOf(fight, fighter), ...seenAs(fighter), aimedAt: false, unseen: false }))
      // The order of joining could tell whose form a kaiju is.
      .sort((one, other) => BY_NAME.compare(one.name, other.name)),
  }))
  return { zones, borders: bordersOf(map), picture: windows.length > 0 ? picture : null, windows, blanks }
}
