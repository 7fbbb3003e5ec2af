import { Misread } from '../../notation/misread'
import { isStatLine, LINE_BREAK, undress } from '../text/lines'
import { readDelimited, SEPARATORS, type Separator } from './delimited'
import type { Row } from './grid'
import { findHeading, lacksName, meaningOfHeading, MOST_ROWS_ABOVE, type Heading } from './headings'
import type { Table } from './read-table'

const SAMPLE_LENGTH = 100_000

const firstRows = (text: string, separator: Separator): Row[] =>
  readDelimited(text.slice(0, SAMPLE_LENGTH), separator).slice(0, MOST_ROWS_ABOVE)

/** Tells a table from stat blocks that happen to have the word Name in them. */
function isTable(
  rows: Row[],
  { index, known, sideways }: Heading,
  lines: string[],
  separator: Separator,
): boolean {
  const { number, cells } = rows[index] as Row
  // Line 2 of every block that the app writes.
  if (/^Prowess -?\d+(?: \(|$)/.test(lines[1] ?? '')) return false
  // With tabs or bars, one character's two columns are a stat block.
  if (sideways) return cells.length > (separator === ',' || separator === ';' ? 1 : 2)
  if (lines.slice(0, number - 1).some((line) => isStatLine(undress(line)) && known < 3)) return false
  if (known > 1) return true
  if (cells.length === 1) return index === 0 && /^"?names?"?$/i.test(cells[0]?.text.trim() ?? '')
  // `Name<tab>Bob` above `Prowess<tab>15` is a stat block.
  return !meaningOfHeading(rows[index + 1]?.cells[0]?.text ?? '')
}

/** The table in a text, whatever parts its cells; null where the text is not one. */
export function findTable(text: string): Table | null {
  const lines = text.slice(0, SAMPLE_LENGTH).split(LINE_BREAK)
  const tries = SEPARATORS.map((separator) => ({ separator, rows: firstRows(text, separator) }))
  const [best] = tries
    .flatMap(({ separator, rows }) => {
      const heading = findHeading(rows)
      return heading && isTable(rows, heading, lines, separator) ? { separator, heading } : []
    })
    .sort((one, other) => other.heading.known - one.heading.known)
  if (!best) {
    if (!tries.some(({ rows }) => lacksName(rows.slice(0, 1))) || /^Prowess -?\d/.test(lines[1] ?? ''))
      return null
    throw new Misread('This table has no Name column. Add one: it is the only column that is needed.')
  }
  const rows = readDelimited(text, best.separator)
  return { rows, heading: best.heading, sheet: null, separator: best.separator }
}
