import { appendFile, readFile, rename, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { FORMAT_VERSION } from '@shared/campaign/file/migrations'
import { readLine } from '@shared/campaign/file/read-line'
import { stampText, type Stamp } from '@shared/campaign/file/stamp'
import type { CampaignRecord } from '@shared/campaign/records'
import type { FindBase } from '@shared/merge/version'
import { hashOf } from '../files/atomic-file'
import { nothing } from '../files/faults'
import { NEWLINE } from './large-file'
import { newQueue } from './queue'
import type { Base } from './record-lines'

/** Of each of the two files. When the newer is full it replaces the older. */
const FILE_BYTES = 32 * 2 ** 20
const KEY_LENGTH = 24

const keyOf = (id: string, stamp: Stamp): string => hashOf(`${stampText(stamp)} ${id}`).slice(0, KEY_LENGTH)

/** Looks among `recent`, and then among what `Bases.read` gave. */
export function baseFinder(recent: Base[], stored = new Map<string, Buffer>()): FindBase {
  const lines = new Map(recent.map(({ id, stamp, utf8 }) => [keyOf(id, stamp), utf8]))
  return (id, stamp) => {
    const key = keyOf(id, stamp)
    const line = (lines.get(key) ?? stored.get(key))?.toString()
    try {
      return line === undefined ? undefined : (readLine(line, FORMAT_VERSION) as CampaignRecord)
    } catch {
      return undefined
    }
  }
}

/**
 * Earlier versions of records, which another computer may have gone on from. A merge that lacks one asks where it
 * could have told, and loses nothing, so failures here pass in silence.
 */
export class Bases {
  private readonly newer: string
  private readonly older: string
  private readonly queue = newQueue()

  constructor(campaignFolder: string) {
    this.newer = join(campaignFolder, 'bases')
    this.older = join(campaignFolder, 'older-bases')
  }

  async keep(bases: Base[]): Promise<void> {
    if (bases.length === 0) return
    // The line break comes first, so that a line torn by a crash spoils no other.
    const pieces = bases.flatMap(({ id, stamp, utf8 }) => [Buffer.from(`\n${keyOf(id, stamp)}`), utf8])
    await this.queue(async () => {
      await appendFile(this.newer, Buffer.concat(pieces))
      if ((await stat(this.newer)).size > FILE_BYTES) await rename(this.newer, this.older)
    }).catch(nothing)
  }

  read(): Promise<Map<string, Buffer>> {
    return this.queue(async () => {
      const lines = new Map<string, Buffer>()
      for (const path of [this.older, this.newer]) {
        const bytes = (await readFile(path).catch(nothing)) ?? Buffer.alloc(0)
        for (let start = 1, end; start < bytes.length; start = end + 1) {
          end = bytes.indexOf(NEWLINE, start)
          if (end < 0) end = bytes.length
          lines.set(
            bytes.toString('latin1', start, start + KEY_LENGTH),
            bytes.subarray(start + KEY_LENGTH, end),
          )
        }
      }
      return lines
    })
  }
}
