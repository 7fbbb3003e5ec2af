import { LIMITS } from '../limits'
import { withCommas } from '../numbers'
import { Misread } from './misread'

/** Bounds on the shape of one import, beside the bounds on its size. */
export const IMPORT_LIMITS = {
  characters: 50_000,
  lines: 1_000_000,
  'lines in one block': 10_000,
  'XML elements': 5_000_000,
  rows: 100_000,
  columns: 1000,
  cells: 2_000_000,
  'cells, filled or not': 10_000_000,
  'packed files': 10_000,
  'files in a folder': 200_000,
  notes: 50_000,
  pictures: 10_000,
} as const

export function checkCount(count: number, what: keyof typeof IMPORT_LIMITS): void {
  const most = IMPORT_LIMITS[what]
  if (count > most) throw new Misread(`This is over the limit of ${withCommas(most)} ${what}.`)
}

export function checkList(length: number, of: string): void {
  if (length > LIMITS.listLength) throw new Misread(`A list holds at most ${LIMITS.listLength} ${of}.`)
}
