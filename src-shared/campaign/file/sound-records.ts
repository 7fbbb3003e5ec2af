import { isSame } from '../../same'
import type { SetAside } from './frame'
import type { LooseRecord } from './loose-record'
import { FORMAT_VERSION, migrate } from './migrations'
import { readLine, validRecord } from './read-line'

interface Entry {
  record: LooseRecord
  /** As it was read, and as it is set aside. */
  line: string
}

/**
 * Valid records of one version. One that is damaged, or cannot be migrated, is set aside and costs no other.
 * The generators pause after each record, so that the caller can stay responsive.
 */
export class SoundRecords {
  private entries = new Map<string, Entry>()

  constructor(
    private version: number,
    private readonly setAside: (damaged: SetAside) => void,
  ) {}

  get all(): LooseRecord[] {
    return Array.from(this.entries.values(), ({ record }) => record)
  }

  *read(lines: string[]): Generator<void, void> {
    for (const line of lines) yield this.admit(line, () => readLine(line, this.version))
  }

  /** Records of one version meet before any migration, which needs the whole campaign. */
  *replay(remove: string[], put: SoundRecords): Generator<void, void> {
    if (put.version !== this.version) for (const each of [this, put]) yield* each.bringUpToDate()
    for (const id of remove) this.entries.delete(id)
    for (const [id, entry] of put.entries) this.entries.set(id, entry)
  }

  *bringUpToDate(): Generator<void, void> {
    if (this.version === FORMAT_VERSION) return
    const migrated = this.migrated(this.all)
    const before = this.entries
    this.entries = new Map()
    this.version = FORMAT_VERSION
    for (const record of migrated) {
      const line = before.get(record.id)?.line ?? JSON.stringify(record)
      yield this.admit(line, () => validRecord(record, FORMAT_VERSION))
    }
  }

  private admit(line: string, check: () => LooseRecord): void {
    try {
      const record = check()
      const first = this.entries.get(record.id)
      if (first && !isSame(first.record, record)) throw new Error('An earlier record has the same id.')
      this.entries.set(record.id, { record, line })
    } catch (error) {
      this.setAside({ problem: (error as Error).message, line })
    }
  }

  private migrated(records: LooseRecord[]): LooseRecord[] {
    try {
      return migrate(records, this.version)
    } catch (error) {
      const culprit = firstToFail([...this.entries.values()], this.version)
      if (!culprit) throw error
      this.entries.delete(culprit.record.id)
      const problem = `The record cannot be brought up to date. ${(error as Error).message}`
      this.setAside({ problem, line: culprit.line })
      return this.migrated(afresh([...this.entries.values()]))
    }
  }
}

/** A migration may have changed the records before it failed. */
const afresh = (entries: Entry[]): LooseRecord[] => entries.map(({ line }) => JSON.parse(line) as LooseRecord)

/**
 * A record can fit its schema and still make no sense, as a fight edited by hand may. This finds it by halving.
 * Encounters come last, so that one is blamed rather than a character in it.
 */
function firstToFail(entries: Entry[], version: number): Entry | undefined {
  const isEncounter = ({ record }: Entry): number => Number(record.kind === 'encounter')
  const ordered = [...entries].sort((a, b) => isEncounter(a) - isEncounter(b))
  let [passes, fails] = [0, ordered.length]
  while (fails - passes > 1) {
    const count = Math.floor((passes + fails) / 2)
    try {
      migrate(afresh(ordered.slice(0, count)), version)
      passes = count
    } catch {
      fails = count
    }
  }
  return ordered[fails - 1]
}
