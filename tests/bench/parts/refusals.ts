import { execFileSync } from 'node:child_process'
import { rmSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { newCharacter } from '@shared/campaign/character'
import { lineOf } from '@shared/campaign/file/format'
import { frame } from '@shared/campaign/file/frame'
import { FILE_LIMITS } from '@shared/campaign/file/limits'
import { FORMAT_VERSION } from '@shared/campaign/file/migrations'
import { LIMITS } from '@shared/limits'
import { IMPORT_LIMITS } from '@shared/notation/import-limits'
import { zipSync } from 'fflate'
import type { Bench } from '../support/bench'
import { figure, type Row } from '../support/report'

const campaignOf = (lines: string[]) => [...frame(FORMAT_VERSION, lines, [])].join('')

/** A workbook whose directory claims a small size, so that it is found out only by unpacking it. */
function lyingWorkbook(): Buffer {
  const sheet = new Uint8Array(LIMITS.unpackedBytes * 1.2)
  const archive = Buffer.from(zipSync({ 'xl/worksheets/sheet1.xml': sheet }, { level: 1 }))
  archive.writeUInt32LE(100, archive.lastIndexOf('PK\u0001\u0002') + 24)
  return archive
}

/** A number stands for an empty file of that size. */
const PAST_A_LIMIT: [what: string, extension: string, content: () => string | Buffer | number][] = [
  ['file size', 'tarafore', () => LIMITS.campaignBytes + 1],
  ['records', 'tarafore', () => campaignOf(Array(FILE_LIMITS.records + 1).fill('{}'))],
  ['nesting', 'tarafore', () => campaignOf([`${'['.repeat(1e6)}${']'.repeat(1e6)}`])],
  ['text length', 'tarafore', () => campaignOf([lineOf(newCharacter('a', { notes: 'a'.repeat(5e7) }))])],
  ['import size', 'txt', () => LIMITS.importBytes + 1],
  ['table rows', 'csv', () => `Name,PRO,STR\n${'Guard,12,12\n'.repeat(IMPORT_LIMITS.rows + 1)}`],
  ['unpacked .xlsx', 'xlsx', lyingWorkbook],
]

/** On Linux a process starts with its parent's peak of memory, so a small one stands between. */
const GO_BETWEEN = `child_process.execFileSync(process.execPath, process.argv.slice(1), { stdio: 'inherit' })`

export async function refusals({ folder }: Bench): Promise<Row[]> {
  return PAST_A_LIMIT.map(([what, extension, make]) => {
    const [path, content] = [join(folder, `refused.${extension}`), make()]
    writeFileSync(path, typeof content === 'number' ? '' : content)
    if (typeof content === 'number') truncateSync(path, content)
    const words = ['-e', GO_BETWEEN, join(__dirname, 'refuse.js'), path]
    const answer = execFileSync(process.execPath, words, { encoding: 'utf8' })
    rmSync(path)
    const { message, ms, megabytes } = JSON.parse(answer)
    if (!/limit/.test(message)) throw new Error(`The refusal for ${what} names no limit: ${message}`)
    return { work: `Refusing for ${what}`, samples: [ms], note: `${figure(megabytes)} MB at the peak` }
  })
}
