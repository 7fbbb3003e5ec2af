import { constants } from 'node:fs'
import { mkdir, open } from 'node:fs/promises'
import { dirname } from 'node:path'
import type { LineChange } from '@shared/campaign/file/format'
import { writeAtomically } from '../files/atomic-file'
import { encodeEntry, type Checkpoint, type Entry, type Start } from './journal-entries'
import { newQueue } from './queue'

/** Roughly, with the id of its record. */
const STAMP_LENGTH = 100

/** The numbered changes since the local copy was made, and how many of them the campaign file holds. */
export class Journal {
  /** The number of the last change, and of the last one that is on the disk. */
  last = 0
  synced = 0
  /** Roughly its size on the disk. */
  length = 0
  private entries: Entry[] = []
  /** How many entries are in the file; null where it must be written whole, as after a torn or failed write. */
  private stored: number | null = null
  /** The last file known to have been in place, then any that may have replaced it. */
  private checkpoints: Checkpoint[] = []
  private readonly queue = newQueue()

  constructor(
    private readonly path: string,
    found: Entry[],
  ) {
    for (const entry of found) this.add(entry)
    this.synced = this.last
  }

  get start(): Start | undefined {
    return this.entries.find((entry) => entry.is === 'start')
  }

  get written(): Checkpoint | undefined {
    return this.checkpoints.find((checkpoint) => checkpoint.is === 'written')
  }

  /** Whether there are changes that the campaign file lacks. */
  get isAhead(): boolean {
    return this.last > (this.written?.n ?? 0)
  }

  changesAfter(n: number): (LineChange & { n: number })[] {
    return this.entries.flatMap((entry) => (entry.is === 'change' && entry.n > n ? entry : []))
  }

  /** Whether a file with this hash is the one that we left. If so, it is the one in place from now on. */
  recognise(hash: string): boolean {
    const match = this.checkpoints.findLast((checkpoint) => checkpoint.hash === hash)
    if (match?.is === 'writing') this.add({ ...match, is: 'written' })
    return match !== undefined
  }

  addChange(change: LineChange): void {
    this.add({ is: 'change', n: this.last + 1, ...change })
  }

  add(entry: Entry): void {
    this.entries.push(entry)
    this.last = Math.max(this.last, entry.n)
    if (entry.is === 'change') this.length += entry.put.reduce((sum, line) => sum + line.length, 100)
    if (entry.is === 'change' && entry.merge) this.length += entry.merge.lineage.stamps.length * STAMP_LENGTH
    if (entry.is === 'written') this.checkpoints = [entry]
    if (entry.is === 'writing')
      this.checkpoints = [...this.checkpoints.slice(0, 1), ...this.checkpoints.slice(1).slice(-3), entry]
  }

  /** Starts again from a newer local copy, dropping only the changes that it holds. */
  restart(start: Start): void {
    const kept = [
      start,
      ...this.checkpoints,
      ...this.entries.filter(({ is, n }) => is === 'change' && n > start.n),
    ]
    this.entries = []
    this.checkpoints = []
    this.length = 0
    this.stored = null
    for (const entry of kept) this.add(entry)
  }

  /** Resolves once all that has been added is on the disk. Changes that arrive together share one sync. */
  sync(): Promise<void> {
    return this.queue(async () => {
      const { entries, stored, last } = this
      const count = entries.length
      if (stored === count) return
      this.stored = null
      const lines = entries.slice(stored ?? 0).map(encodeEntry)
      await (stored === null ? this.replace(lines) : this.append(lines))
      if (entries === this.entries) this.stored = count
      this.synced = last
    })
  }

  private async replace(lines: string[]): Promise<void> {
    await mkdir(dirname(this.path), { recursive: true })
    await writeAtomically(this.path, lines)
  }

  /** Opened each time, and never created here, so that a journal deleted under us is noticed. */
  private async append(lines: string[]): Promise<void> {
    const file = await open(this.path, constants.O_WRONLY | constants.O_APPEND)
    try {
      await file.writeFile(lines.join(''))
      await file.datasync()
    } finally {
      await file.close()
    }
  }
}
