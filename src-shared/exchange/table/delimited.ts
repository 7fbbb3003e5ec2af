import { checkCount } from '../../notation/import-limits'
import type { Row, WrittenRow } from './grid'

export const SEPARATORS = ['\t', ';', ',', '|'] as const
export type Separator = (typeof SEPARATORS)[number]

/** Where the quotation that opens at `start` closes; -1 if it never does. */
function closingQuote(text: string, start: number): number {
  let at = text.indexOf('"', start + 1)
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2)
  return at
}

/**
 * The filled rows of CSV, TSV or a Markdown table. Line ends may be mixed, and a cell that merely starts with a
 * quotation, as a spreadsheet pastes `"Colt 45" 14/15`, is taken as it stands.
 */
export function* readDelimited(text: string, separator: Separator): Generator<Row> {
  const opening = / {0,8}"/y
  const cellEnd = new RegExp(`[${separator}\\r\\n]|$`, 'g')
  const afterQuote = new RegExp(` {0,80}(?=[${separator}\\r\\n]|$)`, 'y')
  const endOf = (pattern: RegExp, from: number): number => {
    pattern.lastIndex = from
    return pattern.test(text) ? pattern.lastIndex : -1
  }

  let row: Row = { number: 1, cells: [] }
  let [column, filled] = [0, 0]
  for (let at = 0; at <= text.length; at++) {
    for (; text[at] === separator; at++) column++
    const opened = endOf(opening, at)
    const closed = opened < 0 ? -1 : closingQuote(text, opened - 1)
    let end = closed < 0 ? -1 : endOf(afterQuote, closed + 1)
    let cell: string
    if (end >= 0) cell = text.slice(opened, closed).replaceAll('""', '"')
    else {
      cellEnd.lastIndex = at
      end = cellEnd.exec(text)?.index ?? text.length
      cell = text.slice(at, end)
      if (opened >= 0 && (closed < 0 || closed > end))
        row.fault ??= 'A quotation mark is opened and never closed.'
    }
    if (cell !== '') {
      row.cells.push({ column, text: cell })
      checkCount(++filled, 'cells')
    }
    at = end
    column++
    if (text[at] === separator) continue
    if (text[at] === '\r' && text[at + 1] === '\n') at++
    if (row.cells.some((kept) => /[^\s:-]/.test(kept.text))) yield row
    row = { number: row.number + 1, cells: [] }
    column = 0
    checkCount(row.number, 'lines')
  }
}

export function writeDelimited(rows: WrittenRow[], separator: ',' | '\t'): string {
  // A semicolon is quoted too, for spreadsheets that split at it.
  const needsQuotes = separator === ',' ? /[",;\t\r\n]|^ | $/ : /["\t\r\n]/
  const write = (cell: string | number): string =>
    typeof cell === 'string' && needsQuotes.test(cell) ? `"${cell.replaceAll('"', '""')}"` : String(cell)
  return rows.map((row) => `${row.map(write).join(separator)}\r\n`).join('')
}
