import { z } from 'zod'
import { megabytes, withCommas } from '../../numbers'
import { newSettings, recordSchema, type CampaignRecord } from '../records'
import { frame, unframe, type SetAside } from './frame'
import { FILE_LIMITS, limitPassed } from './limits'
import { FORMAT_VERSION, migrate, MIGRATIONS, versionAfter, type Migration } from './migrations'
import { UnreadableCampaign } from './unreadable'

/** Listing every fault of a larger record could take seconds, so its check stops at the first. */
const MOST_VALUES_EXPLAINED = 10_000

export interface CampaignContent {
  /** The version that the file was written in; `records` are always of the current one. */
  version: number
  records: CampaignRecord[]
  /** Damaged lines: those found now, after those that the file already kept. */
  setAside: SetAside[]
}

export interface ReadOptions {
  migrations?: readonly Migration[]
  /** Reads what is left of a file that has lost its end, where otherwise it is refused. */
  salvage?: boolean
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
  const { migrations = MIGRATIONS, salvage = false } = options
  const { version, lines, setAside } = unframe(text, versionAfter(migrations), salvage)
  const records = new Map<string, CampaignRecord>()
  const countDamage = damageCounter()
  for (const line of lines) {
    try {
      for (const record of readLine(line, version, migrations)) {
        const first = records.get(record.id)
        if (first && lineOf(first) !== lineOf(record)) throw new Error('An earlier record has the same id.')
        records.set(record.id, record)
      }
    } catch (error) {
      const problem = (error as Error).message
      countDamage({ problem, line })
      setAside.push({ problem, line })
    }
    yield
  }
  if (!records.has('settings')) records.set('settings', newSettings('Untitled campaign'))
  return { version, records: [...records.values()], setAside }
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

/** One line as valid records of the current version. Throws with the reason where it is damaged. */
export function readLine(line: string, version: number, migrations: readonly Migration[]): CampaignRecord[] {
  const passed = limitPassed(line)
  if (passed) throw new Error(`The record ${passed}.`)
  let parsed: unknown
  try {
    parsed = JSON.parse(line)
  } catch {
    throw new Error('The line is not valid JSON.')
  }
  if (typeof parsed !== 'object' || parsed === null) throw new Error('The line is not a record.')
  const records = migrate(parsed, version, migrations)
  if (
    line.length > MOST_VALUES_EXPLAINED &&
    limitPassed(line, MOST_VALUES_EXPLAINED) &&
    !records.every((record) => z.validate(recordSchema, record))
  )
    throw new Error('The record does not fit the schema of its kind.')
  return records.map(validRecord)
}

function validRecord(value: object): CampaignRecord {
  const result = recordSchema.safeParse(value)
  if (!result.success) {
    const [issue] = result.error.issues
    throw new Error(`${issue?.path.join('.') || 'record'}: ${issue?.message}`)
  }
  const { kind, id } = result.data
  if ((id === 'settings' || id === 'armoury') && kind !== id) throw new Error(`The id "${id}" is reserved.`)
  return result.data
}
