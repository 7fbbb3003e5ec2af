import { cornersOf } from '../board/box'
import type { Border, BorderKind, Zone, ZoneMap } from '../encounter/map/state'
import { sampleId } from './person'

// Plans with no picture, so that the sample stays one file.

/** In sixteenths of the map. */
type Plot = [x: number, y: number, width: number, height: number]

function zone(name: string, plot: Plot, fields: Partial<Zone> = {}): Zone {
  const [x = 0, y = 0, width = 0, height = 0] = plot.map((sixteenths) => sixteenths / 16)
  return {
    id: sampleId(name),
    name,
    cover: 0,
    revealed: true,
    shape: cornersOf({ x, y, width, height }),
    ...fields,
  }
}

const border = (one: Zone, other: Zone, kind: BorderKind = 'open'): Border => ({
  between: [one.id, other.id],
  kind,
})

const YARD = zone('Yard', [0, 0, 5, 16])
export const FLOOR = zone('Casting Floor', [5, 6, 6, 10], { cover: 1 })
export const CATWALK = zone('Catwalk', [5, 0, 7, 6], { cover: 2 })
export const OFFICE = zone('Office', [12, 0, 4, 6], { revealed: false })
export const FURNACE = zone('Furnace', [11, 6, 5, 10])

export const FOUNDRY: ZoneMap = {
  zones: [YARD, FLOOR, CATWALK, OFFICE, FURNACE],
  borders: [
    border(YARD, FLOOR),
    border(FLOOR, FURNACE),
    border(FLOOR, CATWALK, 'sight'),
    border(FURNACE, CATWALK, 'way'),
    border(FURNACE, OFFICE, 'way'),
  ],
  pictureId: null,
}

export const SQUARE = zone('Customs Square', [5, 0, 11, 9], { cover: 1 })
export const HILL = zone('Bell Hill', [0, 0, 5, 9], { cover: 2 })
export const QUAY = zone('Herring Quay', [0, 9, 10, 7])
const SHALLOWS = zone('Shallows', [10, 9, 6, 7])

export const HARBOUR: ZoneMap = {
  zones: [SQUARE, HILL, QUAY, SHALLOWS],
  borders: [border(SQUARE, HILL), border(SQUARE, QUAY), border(HILL, QUAY, 'sight'), border(QUAY, SHALLOWS)],
  pictureId: null,
}
