import type { ZoneMap } from '../encounter/map/state'
import { boxAround, type Box } from './box'

/** Of width to height, in the frames that a map is usually drawn in. */
const USUAL_ASPECT = 1.4
/** An empty cell is half as bad as a border that runs across a corner. */
const EMPTY_COST = 0.5
const ZONES_A_SHELF = 5
const SHELF_HEIGHT = 0.25

interface Grid {
  columns: number
  rows: number
  /** By zone. The cells after the last zone's are empty. */
  cells: number[]
  cost: number
}

/** Starts from a snake, which is right for a chain, and swaps cells for as long as that shortens the borders. */
function arrange(neighbours: number[][], columns: number, rows: number): Grid {
  const rowOf = (cell: number): number => Math.floor(cell / columns)
  const cells = Array.from({ length: columns * rows }, (_, place) =>
    rowOf(place) % 2 ? place + columns - 1 - 2 * (place % columns) : place,
  )
  const strain = (zone: number): number =>
    (neighbours[zone] ?? []).reduce((sum, other) => {
      const [from = 0, to = 0] = [cells[zone], cells[other]]
      const [across, down] = [Math.abs((from % columns) - (to % columns)), Math.abs(rowOf(from) - rowOf(to))]
      // Any longer, and it would be drawn across another zone.
      return sum + (across > 1 || down > 1 ? 3 * (across + down) : across + down - 1)
    }, 0)
  const swap = (one: number, other: number): void => {
    ;[cells[one], cells[other]] = [cells[other] ?? 0, cells[one] ?? 0]
  }
  for (let improved = true; improved;) {
    improved = false
    for (const one of neighbours.keys())
      for (let other = one + 1; other < cells.length; other++) {
        const before = strain(one) + strain(other)
        swap(one, other)
        if (strain(one) + strain(other) < before) improved = true
        else swap(one, other)
      }
  }
  const borders = neighbours.reduce((sum, _, zone) => sum + strain(zone), 0) / 2
  return { columns, rows, cells, cost: borders + EMPTY_COST * (cells.length - neighbours.length) }
}

function onGrid({ zones, borders }: ZoneMap): Box[] {
  const neighbours = zones.map(({ id }) =>
    borders
      .filter(({ between }) => between.includes(id))
      .map(({ between }) => zones.findIndex((other) => other.id !== id && between.includes(other.id)))
      .filter((place) => place >= 0),
  )
  const fewestRows = Math.max(1, Math.round(Math.sqrt(zones.length / USUAL_ASPECT)))
  const { columns, rows, cells } = [fewestRows, fewestRows + 1]
    .flatMap((down) =>
      [0, 1].map((spare) => arrange(neighbours, Math.ceil(zones.length / down) + spare, down)),
    )
    .reduce((best, grid) => (grid.cost < best.cost ? grid : best))
  return cells.slice(0, zones.length).map((cell) => ({
    x: (cell % columns) / columns,
    y: Math.floor(cell / columns) / rows,
    width: 1 / columns,
    height: 1 / rows,
  }))
}

/** Those that have yet to be drawn wait in rows below the rest. */
function asDrawn({ zones }: ZoneMap): Box[] {
  const waiting = zones.filter(({ shape }) => !shape)
  const width = 1 / Math.min(ZONES_A_SHELF, waiting.length)
  return zones.map((zone) => {
    if (zone.shape) return boxAround(zone.shape)
    const place = waiting.indexOf(zone)
    const shelf = Math.floor(place / ZONES_A_SHELF)
    return { x: (place % ZONES_A_SHELF) * width, y: 1 + shelf * SHELF_HEIGHT, width, height: SHELF_HEIGHT }
  })
}

export const isDrawn = ({ zones, pictureId }: ZoneMap): boolean =>
  pictureId !== null || zones.some(({ shape }) => shape)

const layouts = new WeakMap<ZoneMap, Box[]>()

/** Each zone's place, in the map's own order. */
export function layoutOf(map: ZoneMap): Box[] {
  const boxes = layouts.get(map) ?? (isDrawn(map) ? asDrawn(map) : onGrid(map))
  layouts.set(map, boxes)
  return boxes
}
