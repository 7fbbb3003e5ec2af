import { stat } from 'node:fs/promises'
import { basename, extname } from 'node:path'
import type { Character } from '@shared/campaign/character'
import { ownLayoutVersion } from '@shared/campaign/file/frame'
import { FILE_LIMITS } from '@shared/campaign/file/limits'
import { RecordSet } from '@shared/campaign/record-set'
import { newSettings, type CampaignRecord } from '@shared/campaign/records'
import { STANDARD_ARMOURY } from '@shared/campaign/standard-armoury'
import type { Problem, Remark } from '@shared/exchange/findings'
import { sizeProblem, START_BYTES } from '@shared/exchange/read-import'
import { LIMITS } from '@shared/limits'
import { cite } from '@shared/notation/misread'
import { checkLargeFile, chunksOf } from '../campaigns/large-file'
import { codeOf } from '../files/faults'
import { BadInput } from './command'

/** Whatever FILE was, as a campaign. */
export interface Source {
  records: CampaignRecord[]
  campaign: RecordSet
  /** As they are now: in a running fight, with the state that it holds. */
  characters: readonly Character[]
  warnings: string[]
}

const MOST_LISTED = 50
const CAUSES = new Map([
  ['ENOENT', 'There is no such file.'],
  ['ENOTDIR', 'There is no such file.'],
  ['EISDIR', 'This is a folder, not a file.'],
  ['EACCES', 'You may not read this file.'],
])

const isLargeCampaign = (size: number, start: Buffer): boolean =>
  size > FILE_LIMITS.reformattedBytes && ownLayoutVersion(start.toString('utf8', 0, START_BYTES)) !== null

/** Stops at the limit, for a pipe has no size to ask for. */
async function readBytes(path: string): Promise<Uint8Array> {
  const statedSize = path === '-' ? 0 : (await stat(path)).size
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of path === '-' ? process.stdin : chunksOf(path)) {
    chunks.push(chunk as Buffer)
    size += (chunk as Buffer).length
    const tooBig = sizeProblem(Math.max(size, statedSize), chunks[0] as Buffer)
    if (tooBig) throw new BadInput(tooBig)
    if (chunks.length === 1 && isLargeCampaign(statedSize, chunk as Buffer))
      await checkLargeFile(chunksOf(path))
  }
  return Buffer.concat(chunks)
}

function listed(lines: string[]): string[] {
  const more = lines.length - MOST_LISTED
  return more > 0 ? [...lines.slice(0, MOST_LISTED), `And ${more} more.`] : lines
}

function lineOf({ where, message, name }: Remark & Partial<Problem>): string {
  const place = [where, name && cite(name)].filter(Boolean).join(', ')
  return place ? `${place}: ${message}` : message
}

function causeOf(error: unknown): string {
  return CAUSES.get(codeOf(error)) ?? (error as Error).message
}

/** Reads FILE whole or not at all. A campaign brings its own house rules and armoury. */
export async function readSource(path: string): Promise<Source> {
  const refusal = (message: string): BadInput =>
    new BadInput(`${path === '-' ? 'Standard input' : path}: ${message}`)
  const bytes = await readBytes(path).catch((error: unknown) => Promise.reject(refusal(causeOf(error))))
  const { readImportFile } = await import('@shared/exchange/read-file')
  const reading = await readImportFile(bytes, STANDARD_ARMOURY)
  if ('problem' in reading) throw refusal(reading.problem)
  const { found, problems, warnings, portraits, campaign } = reading.value
  if (problems.length > 0) {
    const lines = listed(problems.map(lineOf))
    throw refusal(
      lines.length === 1 ? lines.join() : ['Some characters cannot be read.', ...lines].join('\n  '),
    )
  }

  const characters = found.map(({ character }) => character)
  const title = path === '-' ? 'Characters' : basename(path, extname(path)).slice(0, LIMITS.nameLength)
  const records = campaign ?? [newSettings(title), ...characters, ...portraits]
  const remarks = [
    ...warnings,
    ...found.flatMap(({ character: { name }, warnings }) => warnings.map((each) => ({ ...each, name }))),
  ]
  return { records, campaign: new RecordSet(records), characters, warnings: listed(remarks.map(lineOf)) }
}
