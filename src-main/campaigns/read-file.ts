import { createHash } from 'node:crypto'
import { readFile, stat } from 'node:fs/promises'
import { setImmediate as breathe } from 'node:timers/promises'
import { lineOf, readInSteps, type ReadOptions } from '@shared/campaign/file/format'
import { FOOT } from '@shared/campaign/file/frame'
import { FILE_LIMITS } from '@shared/campaign/file/limits'
import { Lineage } from '@shared/campaign/file/lineage'
import { stampNamed } from '@shared/campaign/file/stamp'
import { UnreadableCampaign } from '@shared/campaign/file/unreadable'
import { LIMITS } from '@shared/limits'
import { megabytes } from '@shared/numbers'
import { stampOf, whenUnlocked } from '../files/atomic-file'
import { checkLargeFile, chunksOf } from './large-file'
import { RecordLines } from './record-lines'

/** A file as it was at one moment. */
export interface Found {
  bytes: Buffer
  hash: string
  stamp: string
}

export interface Validated {
  lines: RecordLines
  /** The version that the file was written in. */
  version: number
  hash: string
  /** Whether it has a lineage, and if so whether its records are still those that the app wrote with that. */
  descent: 'none' | 'intact' | 'edited'
}

const SLICE_MS = 8
const HASHED_AT_ONCE = 4 * 2 ** 20

async function* slicesOf(bytes: Buffer): AsyncIterable<Buffer> {
  for (let start = 0; start < bytes.length; start += HASHED_AT_ONCE) {
    if (start > 0) await breathe()
    yield bytes.subarray(start, start + HASHED_AT_ONCE)
  }
}

async function hashOfChunks(chunks: AsyncIterable<Buffer>): Promise<string> {
  const hash = createHash('sha256')
  for await (const chunk of chunks) hash.update(chunk)
  return hash.digest('hex')
}

export const hashOfFile = (path: string): Promise<string> => hashOfChunks(chunksOf(path))

export async function find(path: string): Promise<Found> {
  const stats = await stat(path)
  if (!stats.isFile()) throw new UnreadableCampaign('foreign', 'It is a folder or a device, not a file.')
  if (stats.size > LIMITS.campaignBytes)
    throw new UnreadableCampaign(
      'limit',
      `The file is larger than the limit of ${megabytes(LIMITS.campaignBytes)}.`,
    )
  if (stats.size > FILE_LIMITS.reformattedBytes) await checkLargeFile(chunksOf(path))
  const bytes = await whenUnlocked(() => readFile(path))
  const hash = await hashOfChunks(slicesOf(bytes))
  return { bytes, hash, stamp: stampOf(stats) }
}

/** Checks every record against the schemas, in slices, so that the process stays responsive. */
export async function validate({ bytes, hash }: Found, options?: ReadOptions): Promise<Validated> {
  // Some Windows editors save as UTF-16.
  const steps = readInSteps(
    bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf16le' : 'utf8'),
    options,
  )
  let sliceEnd = 0
  async function pace(): Promise<void> {
    await breathe()
    sliceEnd = performance.now() + SLICE_MS
  }
  let step = steps.next()
  for (; !step.done; step = steps.next()) if (performance.now() > sliceEnd) await pace()
  const { version, records, setAside, lineage } = step.value
  const lines = new RecordLines([], setAside, lineage ? new Lineage(lineage) : Lineage.startingAt(hash))
  for (const record of records) {
    lines.apply({ put: [lineOf(record)], remove: [] })
    if (performance.now() > sliceEnd) await pace()
  }
  if (!lineage) return { lines, version, hash, descent: 'none' }
  const written = await hashOfChunks(slicesOf(bytes.subarray(0, bytes.lastIndexOf(FOOT))))
  return { lines, version, hash, descent: written === lineage.hash ? 'intact' : 'edited' }
}

/** A file's campaign, where there is no other version to tell which of its records were edited by hand. */
export function standingAlone({ lines, descent, hash }: Validated): RecordLines {
  if (descent === 'edited') lines.lineage.noteEditOfAll(stampNamed(hash))
  return lines
}

export async function readLines(path: string, options?: ReadOptions): Promise<RecordLines> {
  return standingAlone(await validate(await find(path), options))
}
