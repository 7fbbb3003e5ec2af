import writeXlsxFile, { type Cell } from 'write-excel-file/universal'
import { LONGEST_CELL, type WrittenRow } from '../table/grid'

const WIDEST_COLUMN = 45

/** What a workbook writes as `_x000D_`, and the library would lose. */
const NEEDS_ESCAPE = /_(?=x[0-9a-f]{4})|[\r\ufffd\p{Noncharacter_Code_Point}]/giu

const escaped = (signs: string): string =>
  signs.replace(/./gs, (sign) => `_x${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`)

function cellOf(value: string | number, isHeading: boolean): Cell {
  if (typeof value === 'number') return value
  // The library looks texts up in a plain object, where it would find `constructor`.
  const text = value in {} ? escaped(value) : value.slice(0, LONGEST_CELL).replace(NEEDS_ESCAPE, escaped)
  // The format for text keeps a `14/15` that is typed here later from becoming a date.
  return { value: text, type: String, format: '@', fontWeight: isHeading ? 'bold' : undefined }
}

/** One worksheet, with its headings and its names held in view. */
export async function writeWorkbook(rows: WrittenRow[]): Promise<Uint8Array> {
  const columns = (rows[0] ?? []).map((_, column) => {
    const longest = Math.max(...rows.slice(0, 200).map((row) => String(row[column]).length))
    return { width: Math.min(longest, WIDEST_COLUMN) + 2 }
  })
  const cells = rows.map((row, index) => row.map((value) => cellOf(value, index === 0)))
  const options = { sheet: 'Characters', columns, stickyRowsCount: 1, stickyColumnsCount: 1 }
  const blob = await writeXlsxFile(cells, options).toBlob()
  return new Uint8Array(await blob.arrayBuffer())
}
