import type { Armoury } from '../campaign/armoury'
import { readCampaign } from '../campaign/file/format'
import { FORMAT_NAME } from '../campaign/file/frame'
import { UnreadableCampaign } from '../campaign/file/unreadable'
import { RecordSet } from '../campaign/record-set'
import type { CampaignRecord, Portrait } from '../campaign/records'
import { LIMITS } from '../limits'
import { attempt, cite, Misread, type Reading } from '../notation/misread'
import { megabytes } from '../numbers'
import { noFindings, type Findings } from './findings'
import { isZip } from './foreign-files'
import { carriesEverything, type Format } from './formats'
import { readJson } from './json'
import { findTable } from './table/find-table'
import { readTable } from './table/read-table'
import { readText } from './text/read-text'

export interface Imported extends Findings {
  format: Format | 'markdown'

  portraits: Portrait[]
  /** All the records of a campaign, or of a folder of Markdown. */
  campaign: CampaignRecord[] | null
}

export const CHARACTERS_ONLY = { portraits: [], campaign: null }
/** A comment before it makes JSON wrong, but not a stat block. */
const JSON_START = /^(?:\/\/.{0,500}\r?\n){0,9}\s*(?:\{|\[\s*[{[\]"])/
const CAMPAIGN_MARK = new RegExp(`"format"\\s{0,9}:\\s{0,9}"${FORMAT_NAME}"`)

/** Enough of a file's start for `sizeProblem`. */
export const START_BYTES = 200

/** Why a file is too big, so that it need not be loaded to find out; null where it is not. */
export function sizeProblem(size: number, start: Uint8Array): string | null {
  const isCampaign = CAMPAIGN_MARK.test(String.fromCharCode(...start.subarray(0, START_BYTES)))
  const [limit, what] = isCampaign
    ? [LIMITS.campaignBytes, 'a campaign']
    : isZip(start)
      ? [LIMITS.zipBytes, 'a zip']
      : [LIMITS.importBytes, 'an import']
  return size > limit ? `This is over the limit of ${megabytes(limit)} for ${what}.` : null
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

export function unlessEmpty(imported: Imported): Imported {
  const { found, problems, warnings, format } = imported
  if (found.length + problems.length > 0 || carriesEverything(format)) return imported
  throw new Misread(`There are no characters in this. ${warnings[0]?.message ?? ''}`.trim())
}

/** Recognises a text by its content, and reads the characters in it. For a file, see `read-file.ts`. */
export function readImport(text: string, armoury: Armoury): Reading<Imported> {
  const start = Uint8Array.from(text.slice(0, START_BYTES), (sign) => sign.charCodeAt(0))
  const tooBig = sizeProblem(text.length, start)
  return tooBig ? { problem: tooBig } : attempt(() => unlessEmpty(fromText(text, armoury)))
}
