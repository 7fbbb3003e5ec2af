import { megabytes, withCommas } from '../../numbers'
import { newSettings, type CampaignRecord } from '../records'
import { frame, unframe, type SetAside } from './frame'
import { FILE_LIMITS } from './limits'
import type { FileLineage, SavedLineage } from './lineage'
import { FORMAT_VERSION } from './migrations'
import { SoundRecords } from './sound-records'
import type { Stamp } from './stamp'
import { UnreadableCampaign } from './unreadable'

export interface CampaignContent {
  /** The version that the file was written in; `records` are always of the current one. */
  version: number
  records: CampaignRecord[]
  /** Damaged lines: those found now, after those that the file already kept. */
  setAside: SetAside[]
  lineage?: FileLineage
}

/** A change, with each record as its line. */
export interface LineChange {
  put: string[]
  remove: string[]
  /** The stamp of an edit made here. */
  by?: Stamp
  /** What else a merge leaves the campaign with. */
  merge?: { lineage: SavedLineage; setAside: SetAside[] }
}

export interface ReadOptions {
  /** Reads what is left of a file that has lost its end, where otherwise it is refused. */
  salvage?: boolean
  /** What a journal holds and the file lacks. Where its version is not known, it is taken to be the file's. */
  replay?: LineChange & { version: number | undefined }
}

/** Kind and id come first, so that a line can be filed without being parsed. */
export function lineOf(record: CampaignRecord): string {
  return JSON.stringify(Object.assign({ kind: record.kind, id: record.id }, record))
}

export function writeCampaign(records: Iterable<CampaignRecord>, setAside: SetAside[] = []): string {
  return [...frame(FORMAT_VERSION, Array.from(records, lineOf), setAside)].join('')
}

/** Throws `UnreadableCampaign` where the file cannot be used as a whole. */
export function readCampaign(text: string, options?: ReadOptions): CampaignContent {
  const steps = readInSteps(text, options)
  for (;;) {
    const step = steps.next()
    if (step.done) return step.value
  }
}

/** `readCampaign`, pausing after each record so that the caller can stay responsive. */
export function* readInSteps(text: string, options: ReadOptions = {}): Generator<void, CampaignContent> {
  const { salvage = false, replay } = options
  const { version, lines, setAside, lineage } = unframe(text, salvage)
  const countDamage = damageCounter()
  const keepAside = (damaged: SetAside): void => {
    countDamage(damaged)
    setAside.push(damaged)
  }
  const sound = new SoundRecords(version, keepAside)
  yield* sound.read(lines)
  if (replay) {
    const put = new SoundRecords(replay.version ?? version, keepAside)
    yield* put.read(replay.put)
    yield* sound.replay(replay.remove, put)
  }
  yield* sound.bringUpToDate()
  const records = sound.all as CampaignRecord[]
  if (!records.some(({ id }) => id === 'settings')) records.push(newSettings('Untitled campaign'))
  return { version, records, setAside, lineage }
}

/** Takes one file's damaged lines, and throws once they are past the limit. */
export function damageCounter(): (damaged: SetAside) => void {
  const { damagedRecords, damagedLength } = FILE_LIMITS
  let [count, earlierLength] = [0, 0]
  return ({ problem, line }) => {
    if (++count > damagedRecords || earlierLength > damagedLength)
      throw new UnreadableCampaign(
        'limit',
        `More is damaged than the limit of ${withCommas(damagedRecords)} records or ${megabytes(damagedLength)}. One fault: ${problem}`,
      )
    earlierLength += line.length
  }
}
