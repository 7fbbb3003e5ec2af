import type { Armoury } from '../campaign/armoury'
import { readCampaign } from '../campaign/file/format'
import { FORMAT_NAME } from '../campaign/file/frame'
import { UnreadableCampaign } from '../campaign/file/unreadable'
import { RecordSet } from '../campaign/record-set'
import type { CampaignRecord, Portrait } from '../campaign/records'
import { LIMITS } from '../limits'
import { attempt, cite, Misread, type Reading } from '../notation/misread'
import { megabytes } from '../numbers'
import { decode, isZip, refuseForeign } from './decode'
import { noFindings, type Findings } from './findings'
import { carriesEverything, type Format } from './formats'
import { readJson } from './json'
import { findTable } from './table/find-table'
import { findHeading } from './table/headings'
import { readTable } from './table/read-table'
import { readText } from './text/read-text'
import { readWorkbook } from './xlsx/read-xlsx'

export interface Imported extends Findings {
  format: Format
  portraits: Portrait[]
  /** All of a campaign's records, where it was one. */
  campaign: CampaignRecord[] | null
}

const CHARACTERS_ONLY = { portraits: [], campaign: null }
/** A comment before it makes JSON wrong, but not a stat block. */
const JSON_START = /^(?:\/\/.{0,500}\r?\n){0,9}\s*(?:\{|\[\s*[{[\]"])/
const CAMPAIGN_MARK = new RegExp(`"format"\\s{0,9}:\\s{0,9}"${FORMAT_NAME}"`)

/** Enough of a file's start for `sizeProblem`. */
export const START_BYTES = 200

/** Why a file is too big, so that it need not be loaded to find out; null where it is not. */
export function sizeProblem(size: number, start: Uint8Array): string | null {
  const isCampaign = CAMPAIGN_MARK.test(String.fromCharCode(...start.subarray(0, START_BYTES)))
  const limit = isCampaign ? LIMITS.campaignBytes : LIMITS.importBytes
  return size > limit
    ? `This is over the limit of ${megabytes(limit)} for ${isCampaign ? 'a campaign' : 'an import'}.`
    : null
}

function fromCampaign(text: string): Imported {
  try {
    const { records, setAside } = readCampaign(text)
    const campaign = new RecordSet(records)
    return {
      format: 'campaign',
      found: campaign.all('character').map((character) => ({ character, warnings: [] })),
      problems: [],
      warnings: setAside.map(({ problem }) => ({
        where: '',
        message: `A damaged record is left out: ${cite(problem)}`,
      })),
      portraits: [...campaign.all('portrait')],
      campaign: records,
    }
  } catch (error) {
    throw error instanceof UnreadableCampaign ? new Misread(error.message) : error
  }
}

function fromWorkbook(bytes: Uint8Array, armoury: Armoury): Imported {
  const findings = noFindings()
  const sheets = readWorkbook(bytes).filter(({ rows }) => rows.length > 0)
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
  return { ...findings, ...CHARACTERS_ONLY, format: 'xlsx' }
}

const END_OF_FILE = '\u001a'

/** Takes off a Markdown fence, and the marks that Windows programs leave at either end. Line numbers stay. */
function unwrap(text: string): string {
  const inner = text.replace(/^\ufeff+/, '').slice(0, text.endsWith(END_OF_FILE) ? -1 : undefined)
  const [fence] = /^```\w{0,20}(?=\r?\n)/.exec(inner) ?? []
  return fence && inner.trimEnd().endsWith('\n```') ? inner.trimEnd().slice(fence.length, -3) : inner
}

function fromText(typed: string, armoury: Armoury): Imported {
  const text = unwrap(typed)
  if (!/\S/.test(text)) throw new Misread('This is empty: there is nothing to import.')
  if (JSON_START.test(text)) {
    if (CAMPAIGN_MARK.test(text)) return fromCampaign(text)
    return { ...readJson(text), format: 'json', campaign: null }
  }
  const table = findTable(text)
  if (!table) return { ...readText(text, armoury), ...CHARACTERS_ONLY, format: 'text' }
  const findings = noFindings()
  readTable(table, findings, armoury)
  return { ...findings, ...CHARACTERS_ONLY, format: table.separator === '\t' ? 'tsv' : 'csv' }
}

function fromBytes(bytes: Uint8Array, armoury: Armoury): Imported {
  if (isZip(bytes)) return fromWorkbook(bytes, armoury)
  refuseForeign(bytes)
  const { text, doubt } = decode(bytes)
  const imported = fromText(text, armoury)
  if (doubt && !carriesEverything(imported.format)) imported.warnings.unshift({ where: '', message: doubt })
  return imported
}

/** Recognises a file or pasted text by its content, and reads the characters in it. */
export function readImport(source: Uint8Array | string, armoury: Armoury): Reading<Imported> {
  const start =
    typeof source === 'string'
      ? Uint8Array.from(source.slice(0, START_BYTES), (sign) => sign.charCodeAt(0))
      : source
  const tooBig = sizeProblem(source.length, start)
  if (tooBig) return { problem: tooBig }
  return attempt(() => {
    const imported = typeof source === 'string' ? fromText(source, armoury) : fromBytes(source, armoury)
    if (imported.found.length + imported.problems.length > 0 || carriesEverything(imported.format))
      return imported
    throw new Misread(`There are no characters in this. ${imported.warnings[0]?.message ?? ''}`.trim())
  })
}
