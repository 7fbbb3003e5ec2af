import type { Armoury } from '../../campaign/armoury'
import { checkCount } from '../../notation/import-limits'
import { cite } from '../../notation/misread'
import { CharacterReader } from '../fields/character-reader'
import type { Findings } from '../findings'
import { columnsOf } from './columns'
import type { Separator } from './delimited'
import { columnLetters, transpose, type Row } from './grid'
import { headingCount, nameCellOf, type Heading } from './headings'
import { nameIn, readCell } from './read-row'
import { withRatedWeapons } from './weapon-ratings'

export interface Table {
  rows: Row[]
  heading: Heading
  /** The worksheet's name, where a workbook has several. */
  sheet: string | null
  /** Null for a workbook. */
  separator: Separator | null
}

/** `Row 3, Strength (C3)` */
function placeIn({ sheet, heading: { sideways } }: Table, row: number, column?: number, title = ''): string {
  const line = sideways ? `Column ${columnLetters(row - 1)}` : `Row ${row}`
  const start =
    sheet === null ? line : `Sheet ${cite(sheet)}, ${line.replace(/^./, (first) => first.toLowerCase())}`
  if (column === undefined) return start
  const address = sideways ? `${columnLetters(row - 1)}${column + 1}` : `${columnLetters(column)}${row}`
  return `${start}, ${cite(title).slice(1, -1) || 'no heading'} (${address})`
}

function readSection(table: Table, heading: Row, rows: Row[], findings: Findings, armoury: Armoury): void {
  const nameColumn = nameCellOf(heading)?.column
  const nameOn = (row: Row): string =>
    nameIn(row.cells.find(({ column }) => column === nameColumn)?.text ?? '')
  // The app fills in Role on every row, so a character that it exported as Total is not taken for a sum.
  const isTotal = (row: Row): boolean =>
    /^(?:(?:grand )?totals?|sum|averages?):?$/i.test(nameOn(row)) &&
    !row.cells.some(({ text }) => /^(?:player|named|extra)$/.test(text))
  const body = rows.slice(0, Math.max(1, rows.findLastIndex((row) => !isTotal(row)) + 1))
  const say = (where: string, message: string): void => void findings.warnings.push({ where, message })
  const columns = columnsOf(heading, body, (message) => say(placeIn(table, heading.number), message))
  const lastColumn = heading.cells.at(-1)?.column ?? 0
  const padded = heading.cells.some(({ text }, index) => index > 0 && text.startsWith(' '))
  for (const total of rows.slice(body.length))
    say(placeIn(table, total.number), 'This row sums up the others, and is left out.')

  for (const row of body) {
    const where = placeIn(table, row.number)
    const reader = new CharacterReader(findings, nameOn(row), armoury)
    if (row.fault) reader.refuse(where, row.fault)
    else if (nameOn(row) === '')
      reader.refuse(placeIn(table, row.number, nameColumn, 'Name'), 'The name is missing.')
    else if (row.cells.length === 1 && columns.size > 1)
      reader.warnAt(where)('There is only a name, so every trait is 10.')
    for (const { column, text } of row.fault ? [] : withRatedWeapons(row.cells, columns, armoury)) {
      const known = columns.get(column)
      const cell = placeIn(table, row.number, column, known?.heading)
      if (known) readCell(reader, known, text, cell, padded)
      else if (text.trim() === '') continue
      else if ((table.separator === ',' || table.separator === ';') && column > lastColumn) {
        reader.refuse(
          cell,
          `The row has more cells than headings. Put quotes round any cell with a “${table.separator}” in it.`,
        )
        break
      } else reader.warnAt(cell)(`${cite(text)} has no heading.`, text.trim())
    }
    reader.close(where)
  }
}

/** One character a row. A further heading row starts a new table below the first. */
export function readTable(table: Table, findings: Findings, armoury: Armoury): void {
  const below = table.rows.slice(table.heading.index)
  const rows = table.heading.sideways ? transpose(below) : below
  checkCount(findings.found.length + findings.problems.length + rows.length - 1, 'characters')
  const isHeading = (row: Row): boolean =>
    !row.cells.some(({ text }) => /^\s*-?\d/.test(text)) && headingCount(row) > 2
  const starts = rows.flatMap((row, index) => (index === 0 || isHeading(row) ? index : []))
  for (const [section, start] of starts.entries()) {
    readSection(table, rows[start] as Row, rows.slice(start + 1, starts[section + 1]), findings, armoury)
  }
  for (const row of table.rows.slice(0, table.heading.index)) {
    if (row.cells.length > 2 && row.cells.some(({ text }) => /^\d+$/.test(text))) {
      findings.warnings.push({
        where: placeIn(table, row.number),
        message: 'This is above the headings, and is left out.',
      })
    }
  }
}
