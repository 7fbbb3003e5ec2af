import { displayName } from '../../rules/sheet'
import type { Border, BorderKind, Zone, ZoneMap } from './state'

const MARKS: Record<BorderKind, string> = { open: ' - ', sight: ' -sight- ', way: ' -way- ' }

/** Anything that the reader would take for a mark, or would ask about. */
const NEEDS_QUOTES = /[";,>|()–—\n]|(^|\s)-|-(\s|$)|\bcover/iu

function written(zone: Zone): string {
  const name = displayName(zone)
  return NEEDS_QUOTES.test(name) ? `"${name.replaceAll('"', '""')}"` : name
}

/** The reverse of `readMapLine`. Zones first appear in their own order, since the first and the last are where sides start. */
export function writeMapLine(map: ZoneMap | null): string {
  const unwritten = new Set(map?.borders)
  const zones = map?.zones ?? []
  let line = ''
  let last: Zone | undefined
  const take = (one: Zone, other: Zone): Border | undefined => {
    const border = [...unwritten].find(
      ({ between }) => between.includes(one.id) && between.includes(other.id),
    )
    if (border) unwritten.delete(border)
    return border
  }

  for (const [place, zone] of zones.entries()) {
    const cover = zone.cover > 0 ? ` (cover ${zone.cover})` : ''
    let isNew = true
    for (const earlier of zones.slice(0, place).reverse()) {
      const border = take(earlier, zone)
      if (!border) continue
      line += `${earlier === last ? '' : `; ${written(earlier)}`}${MARKS[border.kind]}${written(zone)}${isNew ? cover : ''}`
      last = zone
      isNew = false
    }
    if (isNew) line += `${line && '; '}${written(zone)}${cover}`
    last = zone
  }
  return line
}
