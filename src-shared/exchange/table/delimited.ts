import Papa from 'papaparse'
import { checkCount } from '../../notation/import-limits'
import { withPlainBreaks, type Row, type WrittenRow } from './grid'

export const SEPARATORS = ['\t', ';', ',', '|'] as const
export type Separator = (typeof SEPARATORS)[number]

const UNCLOSED = 'A quotation mark is opened and never closed, so this row swallows those after it.'

/**
 * Papa Parse holds to the standard, and people do not: they mix line ends and type a space before a quoted cell, and
 * a spreadsheet pastes `"Colt 45" 14/15` with no quotes round it.
 */
function standardised(text: string, separator: Separator): string {
  const ends = `${separator}\\r\\n`
  const quoted = `("[^"]*(?:""[^"]*)*") {0,80}(?![^${ends}])`
  const startsWithQuote = `("[^"${ends}]*"[^${ends}]*)`
  return text.replace(
    new RegExp(`(?<![^${ends}]) {0,8}(?:${quoted}|${startsWithQuote})|\\r\\n?`, 'g'),
    (_, cell?: string, bare?: string) => cell ?? (bare ? Papa.unparse([[bare]]) : '\n'),
  )
}

/** The filled rows of CSV, TSV or a Markdown table. */
export function readDelimited(text: string, separator: Separator): Row[] {
  const rows: Row[] = []
  let [number, filled] = [0, 0]
  Papa.parse<string[]>(standardised(text, separator), {
    delimiter: separator,
    newline: '\n',
    // The fast mode splits the whole text before a limit can stop it.
    fastMode: false,
    step({ data, errors }) {
      checkCount(++number, 'lines')
      const cells = data.flatMap((cell, column) =>
        cell === '' ? [] : { column, text: withPlainBreaks(cell) },
      )
      checkCount((filled += cells.length), 'cells')
      if (!cells.some((cell) => /[^\s:-]/.test(cell.text))) return
      const fault = errors.length > 0 ? UNCLOSED : undefined
      checkCount(rows.push({ number, cells, fault }), 'rows')
    },
  })
  return rows
}

export function writeDelimited(rows: WrittenRow[], delimiter: ',' | '\t'): string {
  // For spreadsheets that split CSV at these too.
  const quotes = (cell: unknown): boolean => delimiter === ',' && /[;\t]/.test(String(cell))
  return `${Papa.unparse(rows, { delimiter, quotes })}\r\n`
}
