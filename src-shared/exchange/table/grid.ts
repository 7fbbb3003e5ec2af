export interface Cell {
  /** From 0. */
  column: number
  text: string
}

/** A row's filled cells. Empty ones take no room, so a far corner costs nothing. */
export interface Row {
  /** From 1, as a spreadsheet shows it. */
  number: number
  cells: Cell[]
  /** Why the row cannot be trusted. */
  fault?: string
}

export type WrittenRow = (string | number)[]

/** `A`, `Z`, `AA` */
export function columnLetters(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26))
  return column < 26 ? letter : columnLetters(Math.floor(column / 26) - 1) + letter
}

/** From 0, of an address such as `AB12`. */
export function columnNumber(address: string): number {
  const letters = /^\D*/.exec(address)?.[0] ?? ''
  return [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1
}

/** Excel calls a workbook damaged if a cell is longer. */
export const LONGEST_CELL = 32_767

/** A line break in a cell is CR LF from Windows, and CR CR LF once a script has passed it on. */
export const withPlainBreaks = (text: string): string => text.replace(/(?<!\r)\r+\n/g, '\n')

/** A spreadsheet would take these for the start of a formula. */
const NEEDS_GUARD = /^[=+\-@'\t\r]/

export const guard = (text: string): string => (NEEDS_GUARD.test(text) ? `'${text}` : text)

/** Takes off only what `guard` put on: `'Tis` keeps its apostrophe. */
export const unguard = (text: string): string =>
  text.startsWith("'") && NEEDS_GUARD.test(text.slice(1)) ? text.slice(1) : text

export function transpose(rows: Row[]): Row[] {
  const turned = new Map<number, Row>()
  for (const { number, cells } of rows) {
    for (const { column, text } of cells) {
      const row = turned.get(column) ?? { number: column + 1, cells: [] }
      turned.set(column, row)
      row.cells.push({ column: number - 1, text })
    }
  }
  return [...turned.values()].sort((one, other) => one.number - other.number)
}
