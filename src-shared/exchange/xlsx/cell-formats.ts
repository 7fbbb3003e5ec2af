import { visitXml } from './xml'

export type CellFormat = 'plain' | 'date' | 'percent'

function formatOf(id: number, code = ''): CellFormat {
  const bare = code.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|\\.|general/gi, '')
  if ((id >= 14 && id <= 22) || (id >= 45 && id <= 47) || /[dmyhs]/i.test(bare)) return 'date'
  return id === 9 || id === 10 || bare.includes('%') ? 'percent' : 'plain'
}

/** How each of a workbook's styles shows a number. */
export function readCellFormats(styles: Uint8Array | undefined): CellFormat[] {
  const codes = new Map<string | undefined, string | undefined>()
  const formats: CellFormat[] = []
  let inCellStyles = false
  visitXml(styles, {
    open(tag, { numFmtId, formatCode }) {
      if (tag === 'numFmt') codes.set(numFmtId, formatCode)
      if (tag === 'cellXfs') inCellStyles = true
      if (tag === 'xf' && inCellStyles) formats.push(formatOf(Number(numFmtId), codes.get(numFmtId)))
    },
    close: (tag) => void (inCellStyles &&= tag !== 'cellXfs'),
  })
  return formats
}

/** `2024-03-01` from days since 30 December 1899, by the usual 400-year cycle counted from March. */
function calendarDate(serial: number): string {
  const days = Math.floor(serial) + 693_899
  const [era, dayOfEra] = [Math.floor(days / 146_097), days % 146_097]
  const leapDays =
    Math.floor(dayOfEra / 1460) - Math.floor(dayOfEra / 36_524) + Math.floor(dayOfEra / 146_096)
  const year = Math.floor((dayOfEra - leapDays) / 365)
  const dayOfYear = dayOfEra - (365 * year + Math.floor(year / 4) - Math.floor(year / 100))
  const sinceMarch = Math.floor((5 * dayOfYear + 2) / 153)
  const day = dayOfYear - Math.floor((153 * sinceMarch + 2) / 5) + 1
  const parts = [era * 400 + year + (sinceMarch > 9 ? 1 : 0), ((sinceMarch + 2) % 12) + 1, day]
  return parts.map((part) => String(part).padStart(2, '0')).join('-')
}

const DAYS_TO_1904 = 1462

/** A number as the spreadsheet shows it: a date or a percentage must never pass for a score. */
export function showNumber(stored: string, format: CellFormat | undefined, from1904: boolean): string {
  const value = Number(stored)
  if (stored === '' || !Number.isFinite(value)) return stored
  if (format === 'date') return calendarDate(value + (from1904 ? DAYS_TO_1904 : 0))
  const rounded = (exact: number): number => Number(exact.toPrecision(15))
  return format === 'percent' ? `${rounded(value * 100)}%` : String(rounded(value))
}
