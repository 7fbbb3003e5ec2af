import { z } from 'zod'
import { megabytes, withCommas } from '../../numbers'
import { FILE_LIMITS, limitPassed } from './limits'
import { fileLineageSchema, type FileLineage } from './lineage'
import { FORMAT_VERSION } from './migrations'
import { UnreadableCampaign } from './unreadable'

export const FORMAT_NAME = 'tarafore-campaign'

/** A line that is not a valid record. It stays in the file, as text, for someone to mend. */
export const setAsideSchema = z.object({ problem: z.string(), line: z.string() })
export type SetAside = z.infer<typeof setAsideSchema>

export interface Unframed {
  version: number
  lines: string[]
  setAside: SetAside[]
  /** Absent where the file has none that is sound. */
  lineage?: FileLineage
}

const HEAD = /^\{"format":"tarafore-campaign","version":([1-9]\d{0,8}),"records":\[\r?\n/
export const FOOT = '\n],"setAside":'
const LINEAGE = ',"lineage":'
/** A reformatted file is parsed whole, which takes far more memory than a line at a time. */
const MOST_REFORMATTED_VALUES = 4_000_000

/** The file's text, in pieces: JSON, with one record a line. `lineage` is asked for once the last record has been taken. */
export function* frame(
  version: number,
  lines: Iterable<string>,
  setAside: SetAside[],
  lineage?: () => FileLineage,
): Generator<string> {
  yield `{"format":"${FORMAT_NAME}","version":${version},"records":[`
  let separator = '\n'
  for (const line of lines) {
    yield separator + line
    separator = ',\n'
  }
  yield `${FOOT}${JSON.stringify(setAside)}${lineage ? LINEAGE + JSON.stringify(lineage()) : ''}}\n`
}

/** The campaign's id is the last thing in a file as the app writes it, so it can be had without reading the rest. */
export const campaignIdAtEnd = (end: string): string | null =>
  /"id":"([0-9a-f]{16})"\}\}\s*$/.exec(end)?.[1] ?? null

/** Splits a file into its records' lines without parsing them, so that damage to one stays with that one. */
export function unframe(whole: string, salvage = false): Unframed {
  const text = whole.trimStart()
  if (text === '') throw new UnreadableCampaign('empty', 'The file is empty.')
  const head = HEAD.exec(text)
  if (!head) return unframeReformatted(text)
  const version = knownVersion(Number(head[1]))
  const end = text.lastIndexOf(FOOT)
  const zeros = text.includes('\0'.repeat(16))
  if (!salvage && (end < 0 || zeros))
    throw new UnreadableCampaign(
      'incomplete',
      zeros
        ? 'Part of the file has been overwritten with zeros.'
        : 'The file is cut short: its end is missing.',
    )
  const body = text.slice(head[0].length, end < 0 ? undefined : end)
  return {
    version,
    lines: linesOf(zeros ? body.replace(/\0+/g, '\n') : body),
    ...(end < 0 ? { setAside: [] } : readFoot(text.slice(end + FOOT.length).trimEnd())),
  }
}

/** The version of a file that starts so; null where it is in another layout. */
export function ownLayoutVersion(start: string): number | null {
  const head = HEAD.exec(start.trimStart())
  return head && Number(head[1])
}

export function knownVersion(version: number): number {
  if (version <= FORMAT_VERSION) return version
  throw new UnreadableCampaign(
    'newer',
    `The file was saved by a newer Tarafore GM (format ${version}; this one reads up to ${FORMAT_VERSION}). Update the app to open it.`,
  )
}

function linesOf(body: string): string[] {
  const lines: string[] = []
  for (let start = 0, count = 1; start < body.length; count++) {
    const found = body.indexOf('\n', start)
    const end = found < 0 ? body.length : found
    checkSize(count, end - start)
    const line = body.slice(start, end).trim()
    if (line) lines.push(line.endsWith(',') ? line.slice(0, -1) : line)
    start = end + 1
  }
  return lines
}

export function checkSize(count: number, length: number): void {
  const { records, recordLength } = FILE_LIMITS
  if (count > records)
    throw new UnreadableCampaign(
      'limit',
      `The file has more than the limit of ${withCommas(records)} records.`,
    )
  if (length > recordLength)
    throw new UnreadableCampaign('limit', `A record is longer than the limit of ${megabytes(recordLength)}.`)
}

function readFoot(foot: string): Pick<Unframed, 'setAside' | 'lineage'> {
  const at = foot.lastIndexOf(LINEAGE)
  if (at < 0) return { setAside: readSetAside(foot) }
  const json = foot.slice(at + LINEAGE.length, -1)
  const lineage = limitPassed(json, MOST_REFORMATTED_VALUES) ? undefined : parseOrNothing(json)
  return {
    setAside: readSetAside(`${foot.slice(0, at)}}`),
    lineage: fileLineageSchema.safeParse(lineage).data,
  }
}

function readSetAside(foot: string): SetAside[] {
  const list = foot.endsWith('}') && !limitPassed(foot) ? parseOrNothing(foot.slice(0, -1)) : undefined
  return (
    z.array(setAsideSchema).safeParse(list).data ?? [
      { problem: 'The last line of the file is damaged.', line: foot },
    ]
  )
}

function parseOrNothing(json: string): unknown {
  try {
    return JSON.parse(json)
  } catch {
    return undefined
  }
}

const reformattedSchema = z.object({
  format: z.literal(FORMAT_NAME),
  version: z.int().min(1),
  records: z.unknown().optional(),
  setAside: z.unknown().optional(),
  lineage: z.unknown().optional(),
})

/** The same JSON in any other layout, as an editor or a script leaves it. */
function unframeReformatted(text: string): Unframed {
  if (text.startsWith('\0'))
    throw new UnreadableCampaign('incomplete', 'The start of the file has been overwritten with zeros.')
  const foreign = new UnreadableCampaign('foreign', 'The file is not a Tarafore campaign.')
  if (!text.startsWith('{') || !text.includes(`"${FORMAT_NAME}"`)) throw foreign
  const passed = limitPassed(text, MOST_REFORMATTED_VALUES)
  if (passed) throw new UnreadableCampaign('limit', `The file ${passed}.`)
  const parsed = parseOrNothing(text)
  if (parsed === undefined)
    throw new UnreadableCampaign('incomplete', 'The file is cut short or damaged: it is not valid JSON.')
  const file = reformattedSchema.safeParse(parsed).data
  if (!file) throw foreign
  const version = knownVersion(file.version)
  if (!Array.isArray(file.records))
    throw new UnreadableCampaign('incomplete', 'The file has no list of records.')
  checkSize(file.records.length, 0)
  const lines = file.records.map((record) => {
    const line = JSON.stringify(record)
    checkSize(1, line.length)
    return line
  })
  const setAside = readSetAside(`${JSON.stringify(file.setAside ?? [])}}`)
  return { version, lines, setAside, lineage: fileLineageSchema.safeParse(file.lineage).data }
}
