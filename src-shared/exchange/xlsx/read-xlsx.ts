import { strToU8, zipSync } from 'fflate'
import readXlsxFile from 'read-excel-file/universal'
import { checkCount } from '../../notation/import-limits'
import { Misread } from '../../notation/misread'
import { decode } from '../decode'
import { columnLetters, withPlainBreaks, type Row } from '../table/grid'
import { surveyWorkbook, UNKNOWN_FORM, type Oddity } from './survey'
import { checkUnpacked, unpackWorkbook, WORKBOOK_PART } from './unpack'

export interface Worksheet {
  name: string
  hidden: boolean
  rows: Row[]
}

type Value = string | number | boolean | Date | null

/** A time with no date falls on the calendar's first day, which is later on a Mac. */
const FIRST_DAYS = ['1899-12-30', '1904-01-01']

function showDate(date: Date): string {
  // A time is stored as a fraction of a day, which can fall just short of its second.
  date.setTime(date.getTime() + 500)
  if (Number.isNaN(date.getTime())) return '#NUM!'
  const [day = '', clock = ''] = date.toISOString().split(/[T.]/)
  const time = clock.replace(/:00$/, '')
  if (FIRST_DAYS.includes(day)) return time
  return time === '00:00' ? day : `${day} ${time}`
}

/** A spreadsheet shows 15 digits, so a formula's 13.000000000000002 is 13. */
const showNumber = (value: number): string => String(Number(value.toPrecision(15)))

function show(value: NonNullable<Value>): string {
  if (typeof value === 'string') return withPlainBreaks(value)
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE'
  return typeof value === 'number' ? showNumber(value) : showDate(value)
}

function rowsOf(grid: Value[][], oddities: Oddity[]): Row[] {
  const faults = new Map<number, string>()
  for (const oddity of oddities) {
    const { row, column } = oddity
    const values = (grid[row - 1] ??= [])
    const value = values[column]
    if (oddity.kind === 'error') values[column] = oddity.text
    else if (oddity.kind === 'uncalculated' && !faults.has(row)) {
      const address = `${columnLetters(column)}${row}`
      faults.set(row, `The formula in ${address} has no saved result. Open the workbook and save it again.`)
    } else if (typeof value === 'number') values[column] = `${showNumber(value * 100)}%`
  }
  return grid.flatMap((values, index) => {
    const cells = values.flatMap((value, column) => (value === null ? [] : { column, text: show(value) }))
    return cells.some(({ text }) => text.trim())
      ? { number: index + 1, cells, fault: faults.get(index + 1) }
      : []
  })
}

const STYLES_PART = 'xl/styles.xml'
/** In a number format: quoted words, colours and locales, and escaped or padding characters. */
const LITERALS = /&quot;.*?&quot;|\[[^\]]*\]|[\\_*]./g

/** The library takes a date for a number where its format has an era or a weekday that it does not know. */
function withPlainDates(styles: Uint8Array): Uint8Array {
  const plain = decode(styles).text.replace(/(?<=formatCode=")[^"]{1,500}/g, (code) => {
    const bare = code.replace(LITERALS, '')
    return /[dy]|ge+\b/i.test(bare) && !/[0#?]/.test(bare) ? 'yyyy-mm-dd' : code
  })
  return strToU8(plain)
}

/** The library is given the parts that were measured, and not the archive, which may lie about them. */
async function readGrids(parts: Map<string, Uint8Array>): Promise<{ name: string; grid: Value[][] }[]> {
  // LibreOffice marks the Mac's calendar with "true", and the library knows only "1".
  const workbook = decode(parts.get(WORKBOOK_PART) as Uint8Array).text.replace(
    'date1904="true"',
    'date1904="1"',
  )
  const styles = parts.get(STYLES_PART)
  const mended = {
    [WORKBOOK_PART]: strToU8(workbook),
    ...(styles && { [STYLES_PART]: withPlainDates(styles) }),
  }
  const archive = zipSync({ ...Object.fromEntries(parts), ...mended }, { level: 0 })
  try {
    const sheets = await readXlsxFile(archive.buffer, { trim: false })
    // A sheet that is only a chart has no data.
    return sheets.map(({ sheet, data = [] }) => ({ name: sheet, grid: data as Value[][] }))
  } catch {
    throw new Misread(UNKNOWN_FORM)
  }
}

/** Every worksheet's filled cells, as text. A date or a percentage never passes for a score. */
export async function readWorkbook(bytes: Uint8Array): Promise<Worksheet[]> {
  const parts = unpackWorkbook(bytes)
  const surveys = surveyWorkbook(parts)
  let [filled, length] = [0, 0]
  return (await readGrids(parts)).map(({ name, grid }, index) => {
    const { hidden = false, oddities = [] } = surveys[index] ?? {}
    const rows = rowsOf(grid, oddities)
    checkCount(rows.length, 'rows')
    for (const { cells } of rows) {
      checkCount((filled += cells.length), 'cells')
      // One long shared string in many cells is as much work as many long strings.
      for (const { text } of cells) checkUnpacked((length += text.length))
    }
    return { name, hidden, rows }
  })
}
