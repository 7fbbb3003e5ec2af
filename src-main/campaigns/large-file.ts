import { createReadStream } from 'node:fs'
import { damageCounter } from '@shared/campaign/file/format'
import { checkSize, knownVersion, ownLayoutVersion } from '@shared/campaign/file/frame'
import { FILE_LIMITS } from '@shared/campaign/file/limits'
import { readLine } from '@shared/campaign/file/read-line'
import { UnreadableCampaign } from '@shared/campaign/file/unreadable'
import { megabytes } from '@shared/numbers'

export const NEWLINE = 10
/** A sound file must open quickly, so only one line in so many bytes is tried, and those that follow a damaged one. */
const BYTES_BETWEEN_TRIALS = 16 * 2 ** 20
/** A blank line and the file's last are no records, and zeros are a fault of their own. */
const NO_RECORD = /^$|^\],"setAside":|\0/

export const chunksOf = (path: string): AsyncIterable<Buffer> =>
  createReadStream(path, { highWaterMark: 2 ** 20 })

function versionOf(start: Buffer): number {
  const version = ownLayoutVersion(start.toString('utf8', 0, 200))
  if (version !== null) return knownVersion(version)
  throw new UnreadableCampaign(
    'limit',
    `The file is not laid out as Tarafore GM saves a campaign, and is larger than the limit of ${megabytes(FILE_LIMITS.reformattedBytes)} for other layouts.`,
  )
}

/** Says whether a line is damaged, and throws once too many have been. */
function damageTrial(version: number): (bytes: Buffer) => boolean {
  const countDamage = damageCounter()
  return (bytes) => {
    const line = bytes.toString().trim().replace(/,$/, '')
    try {
      if (!NO_RECORD.test(line)) readLine(line, version)
      return false
    } catch (error) {
      countDamage({ problem: (error as Error).message, line })
      return true
    }
  }
}

/** Refuses a large file that is past a limit without ever holding it in memory. */
export async function checkLargeFile(chunks: AsyncIterable<Buffer>): Promise<void> {
  let isDamaged: ((bytes: Buffer) => boolean) | undefined
  let [ended, length, untilTrial] = [0, 0, 0]
  /** The pieces of the line under way, if it is to be tried. */
  let pieces: Buffer[] | null = null
  for await (const chunk of chunks) {
    isDamaged ??= damageTrial(versionOf(chunk))
    for (let start = 0; ; ended++, length = 0) {
      const end = chunk.indexOf(NEWLINE, start)
      const stop = end < 0 ? chunk.length : end
      length += stop - start
      // The first and last lines are not records.
      checkSize(ended - 2, length)
      pieces?.push(chunk.subarray(start, stop))
      if (end < 0) break
      if (pieces) untilTrial = isDamaged(Buffer.concat(pieces)) ? 0 : BYTES_BETWEEN_TRIALS
      else untilTrial -= length
      pieces = untilTrial <= 0 ? [] : null
      start = end + 1
    }
  }
}
