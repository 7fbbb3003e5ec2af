import { createHash } from 'node:crypto'
import { isRecentEntry } from '@shared/campaign/encounter'
import { lineOf, type LineChange } from '@shared/campaign/file/format'
import { frame, type SetAside } from '@shared/campaign/file/frame'
import { FILE_LIMITS, limitPassed } from '@shared/campaign/file/limits'
import { Lineage, type FileLineage } from '@shared/campaign/file/lineage'
import { FORMAT_VERSION } from '@shared/campaign/file/migrations'
import type { Stamp } from '@shared/campaign/file/stamp'
import { SOLE_KINDS } from '@shared/campaign/kinds'
import type { CampaignReader, CampaignRecord, Change, Kind, RecordOf } from '@shared/campaign/records'
import { LIMITS } from '@shared/limits'
import { megabytes, withCommas } from '@shared/numbers'
import { randomName } from './writer'

/** A record's line as it was when it had this stamp. */
export interface Base {
  id: string
  stamp: Stamp
  utf8: Buffer
}

export interface Filed {
  id: string
  kind: Kind
  /** Its line. Bytes are outside the garbage collector's heap, and a file can be cut into them without copying. */
  utf8: Buffer
  parsed?: CampaignRecord
}

const LINE_START = /^\{"kind":"([\w-]+)","id":("(?:[^"\\]|\\.)*")/
/** Nearly every id ends within so many bytes. */
const USUAL_START = 64
const COMMA = Buffer.from(',')

function filed(line: string | Buffer): Filed {
  const utf8 = typeof line === 'string' ? Buffer.from(line) : line
  const [, kind, id] =
    LINE_START.exec(utf8.toString('utf8', 0, USUAL_START)) ?? LINE_START.exec(utf8.toString()) ?? []
  if (!id) throw new Error('A saved line is not a record.')
  return { id: JSON.parse(id) as string, kind: kind as Kind, utf8 }
}

/** In the file, a comma and a line break go with each line. */
const sizeOf = (entry: Filed | undefined): number => (entry ? entry.utf8.length + 2 : 0)

export const lineIn = (entry: Filed): string => entry.utf8.toString()

function* linesIn(entries: Filed[]): Generator<string> {
  for (const entry of entries) yield lineIn(entry)
}

function jsonListOf(entries: Filed[]): string {
  const pieces = entries.flatMap(({ utf8 }) => [COMMA, utf8]).slice(1)
  return `[${Buffer.concat(pieces).toString()}]`
}

export const recordIn = (entry: Filed): CampaignRecord =>
  (entry.parsed ??= JSON.parse(lineIn(entry)) as CampaignRecord)

/** A campaign as valid lines. Saving only joins them, and one is parsed only when it is asked for. */
export class RecordLines implements CampaignReader {
  private readonly entries = new Map<string, Filed>()
  private readonly lists = new Map<Kind, CampaignRecord[]>()
  /** What each record edited since the last `takeReplaced` was at that time. */
  readonly replaced = new Map<string, Base>()
  bytes = 0

  constructor(
    lines: (string | Buffer)[],
    public setAside: SetAside[] = [],
    public lineage = Lineage.startingAt(randomName()),
  ) {
    for (const line of lines) this.file(filed(line))
  }

  get byId(): ReadonlyMap<string, Filed> {
    return this.entries
  }

  get<K extends Kind>(kind: K, id: string): RecordOf<K> | undefined {
    const entry = this.entries.get(id)
    return entry?.kind === kind ? (recordIn(entry) as RecordOf<K>) : undefined
  }

  find(id: string): CampaignRecord | undefined {
    const entry = this.entries.get(id)
    return entry && recordIn(entry)
  }

  all<K extends Kind>(kind: K): readonly RecordOf<K>[] {
    const list = this.lists.get(kind) ?? this.ofKind(kind).map(recordIn)
    this.lists.set(kind, list)
    return list as RecordOf<K>[]
  }

  ofKind(kind: Kind): Filed[] {
    return [...this.entries.values()].filter((entry) => entry.kind === kind)
  }

  apply({ put, remove, by, merge }: LineChange): void {
    const entries = put.map(filed)
    if (by) this.noteEdit(by, new Set([...remove, ...entries.map(({ id }) => id)]))
    if (merge) {
      this.lineage = new Lineage(merge.lineage)
      this.setAside = merge.setAside
      this.replaced.clear()
    }
    for (const id of remove) {
      this.forget(id)
      this.entries.delete(id)
    }
    for (const entry of entries) this.file(entry)
  }

  takeReplaced(): Base[] {
    const bases = [...this.replaced.values()]
    this.replaced.clear()
    return bases
  }

  /** The same records with the same past, as a campaign with an id of its own. */
  copy(): RecordLines {
    const copy = new RecordLines([], this.setAside, new Lineage({ ...this.lineage.saved, id: randomName() }))
    for (const entry of this.entries.values()) copy.file(entry)
    return copy
  }

  /** Refuses a change after which the file could not be read again. */
  prepare({ put, remove }: Change): LineChange {
    const removed = new Set(remove)
    const kinds = new Map<string, Kind>(SOLE_KINDS.map((kind) => [kind, kind]))
    if (removed.has('settings')) throw new Error('A campaign cannot be without its settings.')
    let { bytes } = this
    let count = this.entries.size
    for (const id of removed) {
      bytes -= sizeOf(this.entries.get(id))
      if (this.entries.has(id)) count--
    }
    const lines = put.map((record) => {
      const old = removed.has(record.id) ? undefined : this.entries.get(record.id)
      if ((kinds.get(record.id) ?? old?.kind ?? record.kind) !== record.kind)
        throw new Error(`The id "${record.id}" belongs to another kind of record.`)
      kinds.set(record.id, record.kind)
      const line = lineOf(record)
      const passed = limitPassed(line)
      if (passed) throw new Error(`The ${record.kind} ${passed}.`)
      const size = Buffer.byteLength(line) + 2
      if (size > FILE_LIMITS.recordLength)
        throw new Error(
          `The ${record.kind} is larger than the limit of ${megabytes(FILE_LIMITS.recordLength)}.`,
        )
      bytes += size - sizeOf(old)
      if (!old) count++
      return line
    })
    if (
      bytes > this.bytes &&
      bytes + Buffer.byteLength([...frame(FORMAT_VERSION, [], this.setAside)].join('')) > LIMITS.campaignBytes
    )
      throw new Error(`The campaign would be larger than the limit of ${megabytes(LIMITS.campaignBytes)}.`)
    if (count > FILE_LIMITS.records)
      throw new Error(`The campaign would pass the limit of ${withCommas(FILE_LIMITS.records)} records.`)
    return { put: lines, remove }
  }

  /** The file's text as it is at this moment, whatever changes while it is being written. */
  snapshot({ withLineage = true } = {}): Iterable<string> {
    const [entries, { setAside }, lineage] = [[...this.entries.values()], this, this.lineage.saved]
    return {
      *[Symbol.iterator]() {
        const hash = createHash('sha256')
        const sign = (): FileLineage => ({ hash: hash.copy().digest('hex'), ...lineage })
        for (const piece of frame(
          FORMAT_VERSION,
          linesIn(entries),
          setAside,
          withLineage ? sign : undefined,
        )) {
          hash.update(piece)
          yield piece
        }
      },
    }
  }

  /** A JSON list of those that are there, and of that kind. */
  listOf(kind: Kind, ids: string[]): string {
    const found = ids.flatMap((id) => this.entries.get(id) ?? [])
    return jsonListOf(found.filter((entry) => entry.kind === kind))
  }

  /** A JSON list of all but the portraits and the older log entries, which the window asks for as it shows them. */
  forTheWindow(): string {
    const exists = (id: string): boolean => this.entries.has(id)
    const isWanted = ({ kind, id }: Filed): boolean =>
      kind === 'log' ? isRecentEntry(id, exists) : kind !== 'portrait'
    return jsonListOf([...this.entries.values()].filter(isWanted))
  }

  private noteEdit(by: Stamp, ids: Set<string>): void {
    for (const id of ids) {
      const utf8 = this.entries.get(id)?.utf8
      if (utf8 && !this.replaced.has(id))
        this.replaced.set(id, { id, utf8, stamp: this.lineage.stampOf(id, true) })
    }
    this.lineage.noteEdit(by, ids, (id) => this.entries.has(id))
  }

  private file(entry: Filed): void {
    this.forget(entry.id)
    this.entries.set(entry.id, entry)
    this.lists.delete(entry.kind)
    this.bytes += sizeOf(entry)
  }

  private forget(id: string): void {
    const old = this.entries.get(id)
    if (!old) return
    this.lists.delete(old.kind)
    this.bytes -= sizeOf(old)
  }
}
