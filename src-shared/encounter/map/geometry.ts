import type { Border, Zone, ZoneMap } from './state'

/** What is to cross the borders. `any` is a giant. */
export type Crossing = 'sight' | 'way' | 'any'

/** Null stands for nowhere, which no line reaches. */
type Distances = Map<string | null, number>

const letsThrough = ({ kind }: Border, crossing: Crossing): boolean =>
  kind === 'open' || crossing === 'any' || kind === crossing

function distancesFrom({ borders }: ZoneMap, start: string, crossing: Crossing): Distances {
  const passable = borders.filter((border) => letsThrough(border, crossing))
  const found: Distances = new Map([[start, 0]])
  // A map's iterator also visits what is added meanwhile, which makes this a breadth-first search.
  for (const [id, distance] of found) {
    for (const {
      between: [one, other],
    } of passable) {
      const beyond = one === id ? other : other === id ? one : null
      if (beyond !== null && !found.has(beyond)) found.set(beyond, distance + 1)
    }
  }
  return found
}

type Chart = Record<Crossing, Map<string | null, Distances>>
const charts = new WeakMap<ZoneMap, Chart>()

function chartOf(map: ZoneMap): Chart {
  const known = charts.get(map)
  if (known) return known
  const table = (crossing: Crossing): Chart[Crossing] =>
    new Map(map.zones.map(({ id }) => [id, distancesFrom(map, id, crossing)]))
  const chart = { sight: table('sight'), way: table('way'), any: table('any') }
  charts.set(map, chart)
  return chart
}

/** The fewest borders between two zones; `Infinity` where nothing of this kind gets from one to the other. */
export function bordersBetween(
  map: ZoneMap,
  from: string | null,
  to: string | null,
  crossing: Crossing,
): number {
  return chartOf(map)[crossing].get(from)?.get(to) ?? Infinity
}

export function zonesNextTo(map: ZoneMap, from: string | null, crossing: Crossing): Zone[] {
  return map.zones.filter(({ id }) => bordersBetween(map, from, id, crossing) === 1)
}
