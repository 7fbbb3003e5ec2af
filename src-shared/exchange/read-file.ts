import type { Armoury } from '../campaign/armoury'
import { attempt, cite, Misread, type Reading } from '../notation/misread'
import { decode } from './decode'
import { noFindings } from './findings'
import { isZip, refuseForeign } from './foreign-files'
import { CHARACTERS_ONLY, readImport, sizeProblem, unlessEmpty, type Imported } from './read-import'
import { findHeading } from './table/headings'
import { readTable } from './table/read-table'

async function fromWorkbook(bytes: Uint8Array, armoury: Armoury): Promise<Imported> {
  const { readWorkbook } = await import('./xlsx/read-xlsx')
  const findings = noFindings()
  const sheets = (await readWorkbook(bytes)).filter(({ rows }) => rows.length > 0)
  const tables = sheets.map((sheet) => ({ ...sheet, heading: findHeading(sheet.rows) }))
  // Beside a sheet of scores, a sheet that only has a Name column is a list of something else.
  const least = tables.some(({ heading }) => (heading?.known ?? 0) > 2) ? 2 : 1
  for (const { name, hidden, rows, heading } of tables) {
    if (heading && heading.known >= least && !hidden) {
      readTable({ rows, heading, sheet: sheets.length > 1 ? name : null, separator: null }, findings, armoury)
      continue
    }
    const reason = hidden ? 'is hidden' : heading ? 'has no column of scores' : 'has no Name column'
    findings.warnings.push({ where: '', message: `The sheet ${cite(name)} ${reason}, and is left out.` })
  }
  return unlessEmpty({ ...findings, ...CHARACTERS_ONLY, format: 'xlsx' })
}

/** Reads the characters in any file but a workbook. */
export function readTextFile(bytes: Uint8Array, armoury: Armoury): Reading<Imported> {
  const decoded = attempt(() => {
    refuseForeign(bytes)
    return decode(bytes)
  })
  if ('problem' in decoded) return decoded
  const { text, remark } = decoded.value
  const reading = readImport(text, armoury)
  if (remark && 'value' in reading) reading.value.warnings.unshift({ where: '', message: remark })
  return reading
}

/** Recognises a file by its content, and reads the characters in it. */
export async function readImportFile(bytes: Uint8Array, armoury: Armoury): Promise<Reading<Imported>> {
  // A workbook has the limit of any other file, not that of a zip of Markdown.
  const tooBig = sizeProblem(bytes.length, isZip(bytes) ? new Uint8Array() : bytes)
  if (tooBig) return { problem: tooBig }
  if (!isZip(bytes)) return readTextFile(bytes, armoury)
  try {
    return { value: await fromWorkbook(bytes, armoury) }
  } catch (error) {
    if (error instanceof Misread) return { problem: error.message }
    throw error
  }
}
