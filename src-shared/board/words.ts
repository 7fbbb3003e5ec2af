import type { BorderKind } from '../encounter/map/state'
import { peopleText } from '../rules/wreckage'
import type { Board, BoardZone, Landmark, Token } from './board'

export const BORDER_NAMES: Record<BorderKind, string> = { open: 'open', sight: 'sight only', way: 'way only' }

const listed = (parts: (string | false | null)[]): string => parts.filter(Boolean).join(', ')

export const tokenWords = (token: Token): string =>
  listed([
    token.name,
    token.acting && 'acting',
    token.aimedAt && 'the target',
    token.giant && 'a giant',
    token.out ? 'out of the fight' : token.hurt && 'hurt',
    token.inCover && 'in cover',
    token.unseen && 'unseen by the players',
  ])

export const landmarkWords = (landmark: Landmark): string =>
  listed([landmark.name, landmark.damage, landmark.people > 0 && peopleText(landmark)])

/** Such as `Floor, cover 1. Next to Yard, Catwalk (sight only).` */
export function zoneWords({ zones, borders }: Board, zone: BoardZone): string {
  const place = zones.indexOf(zone)
  const neighbours = borders
    .filter(({ from, to }) => from === place || to === place)
    .map(
      ({ from, to, type }) =>
        `${zones[from + to - place]?.name}${type === 'open' ? '' : ` (${BORDER_NAMES[type]})`}`,
    )
  const own = listed([zone.name, zone.cover > 0 && `cover ${zone.cover}`, !zone.revealed && 'not revealed'])
  return neighbours.length > 0 ? `${own}. Next to ${listed(neighbours)}.` : `${own}.`
}
