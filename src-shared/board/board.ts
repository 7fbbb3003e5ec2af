import { shownPicture, type ShownPicture } from '../campaign/picture'
import type { CampaignReader } from '../campaign/records'
import { isNeutral } from '../encounter/alliances'
import { conditionsOf } from '../encounter/conditions'
import { casualtiesIn } from '../encounter/crowds'
import type { Fight, Scenery } from '../encounter/fight'
import type { Fighter } from '../encounter/fighter'
import type { BorderKind, ZoneMap } from '../encounter/map/state'
import { isOut, isSeen, labelOf, sceneryLabel } from '../encounter/roster'
import { isGiant } from '../rules/kaiju'
import { displayName } from '../rules/sheet'
import type { DamageState } from '../rules/wreckage'
import { WHOLE, type Box } from './box'
import { layoutOf } from './layout'

// All that is drawn of a map, for one viewer. Only the GM's board has ids, since they count what is hidden too.

export interface Token {
  id?: string
  name: string
  /** A portrait's id for the GM, and a place in the view's `portraits` for the players. */
  portrait: string | number | null
  /** Which side's colour it has; null for a neutral. */
  colour: number | null
  giant: boolean
  hurt: boolean
  out: boolean
  inCover: boolean
  acting: boolean
  aimedAt: boolean
  unseen: boolean
}

/** A structure, or with no `damage` a crowd. */
export interface Landmark {
  id?: string
  name: string
  damage: DamageState | null
  people: number
  casualties: number
}

export interface BoardZone {
  id?: string
  name: string
  cover: number
  revealed: boolean
  box: Box
  landmarks: Landmark[]
  tokens: Token[]
}

export interface Board {
  zones: BoardZone[]
  /** Between places in `zones`. */
  borders: { from: number; to: number; type: BorderKind }[]
  picture: ShownPicture | null
  /** The parts of the picture that show, and the parts of those that are blanked out again. */
  windows: Box[]
  blanks: Box[]
}

const COLOURS = 4

export function pictureOfMap(map: ZoneMap | null, campaign: CampaignReader): ShownPicture | null {
  const picture = map?.pictureId && campaign.get('picture', map.pictureId)
  return picture ? shownPicture(picture) : null
}

/** What anyone can tell by looking at a fighter. */
export function looksOf(fight: Fight, fighter: Fighter): Pick<Token, 'giant' | 'hurt' | 'out' | 'inCover'> {
  return {
    giant: isGiant(fighter, fight.rules),
    hurt:
      fighter.damage !== 'intact' ||
      conditionsOf(fight, fighter).some(({ tone, seen }) => tone === 'danger' && seen !== null),
    out: isOut(fighter),
    inCover: fighter.takingCover,
  }
}

export const landmarkOf = (fight: Fight, thing: Scenery): Landmark => ({
  name: sceneryLabel(fight, thing),
  damage: 'damage' in thing ? thing.damage : null,
  people: thing.people,
  casualties: casualtiesIn(thing, fight.rules),
})

export const sceneryIn = ({ structures, crowds }: Fight, zoneId: string): Scenery[] =>
  [...structures, ...crowds].filter((thing) => thing.zoneId === zoneId)

export const fightersIn = ({ fighters }: { fighters: readonly Fighter[] }, zoneId: string): Fighter[] =>
  fighters.filter((fighter) => fighter.zoneId === zoneId && fighter.presence !== 'fled')

export function bordersOf({ zones, borders }: ZoneMap): Board['borders'] {
  return borders.flatMap(({ between, kind }) => {
    const [from = -1, to = -1] = between
      .map((id) => zones.findIndex((zone) => zone.id === id))
      .sort((a, b) => a - b)
    return from < 0 ? [] : { from, to, type: kind }
  })
}

export function boardForGm(fight: Fight, picture: ShownPicture | null, targetId?: string): Board | null {
  const { map, sides } = fight
  if (!map) return null
  const boxes = layoutOf(map)
  const tokenOf = (fighter: Fighter): Token => ({
    ...looksOf(fight, fighter),
    id: fighter.id,
    name: labelOf(fight, fighter),
    portrait: fighter.portraitId,
    colour: isNeutral(fight, fighter) ? null : sides.findIndex(({ id }) => id === fighter.sideId) % COLOURS,
    acting: fighter.id === fight.actingId && !fight.over,
    aimedAt: fighter.id === targetId,
    unseen: !isSeen(fighter),
  })
  const zones = map.zones.map((zone, place) => ({
    id: zone.id,
    name: displayName(zone),
    cover: zone.cover,
    revealed: zone.revealed,
    box: boxes[place] ?? WHOLE,
    landmarks: sceneryIn(fight, zone.id).map((thing) => ({ ...landmarkOf(fight, thing), id: thing.id })),
    tokens: fightersIn(fight, zone.id).map(tokenOf),
  }))
  return { zones, borders: bordersOf(map), picture, windows: picture ? [WHOLE] : [], blanks: [] }
}
