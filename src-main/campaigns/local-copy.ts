import { mkdir, readdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { knownVersion, unframe } from '@shared/campaign/file/frame'
import { FORMAT_VERSION } from '@shared/campaign/file/migrations'
import { stage, sweepTemporaries, type Content } from '../files/atomic-file'
import { isGone, nothing } from '../files/faults'
import { Journal } from './journal'
import { decodeJournal } from './journal-entries'
import { NEWLINE } from './large-file'
import { find, validate, type Found } from './read-file'
import { lineIn, RecordLines } from './record-lines'

/**
 * This machine's own version of a campaign: a whole copy, and the journal of changes since. It is what
 * makes every saved change independent of whatever then happens to the campaign file.
 */
export class LocalCopy {
  private constructor(
    private readonly folder: string,

    readonly journal: Journal,
    private readonly hasHoles: boolean,
  ) {}

  static async open(folder: string): Promise<LocalCopy> {
    const path = join(folder, 'journal')
    await sweepTemporaries(path)
    const text = await readFile(path, 'utf8').catch((error: unknown) => {
      if (isGone(error)) return ''
      throw error
    })
    const { entries, hasHoles } = decodeJournal(text)
    const journal = new Journal(path, entries)
    if (journal.start) knownVersion(journal.start.version)
    return new LocalCopy(folder, journal, hasHoles)
  }

  /** The campaign as last saved here; null where there is no sound copy. `file` often spares reading it. */
  async load(file: Found | null): Promise<RecordLines | null> {
    const { start } = this.journal
    if (!start) return null
    const copy = file?.hash === start.hash ? file : await find(this.pathOf(start.hash)).catch(nothing)
    if (copy?.hash !== start.hash) return null
    if (start.version < FORMAT_VERSION) return this.replayOn(copy, start.n)
    // The hash shows that these are the very lines that were validated and written here.
    const lines = trusted(copy.bytes)
    for (const change of this.journal.changesAfter(start.n)) lines.apply(change)
    return lines
  }

  /** Whether `load` gives every change: one lost from the middle of the journal may still be in the file. */
  get isWhole(): boolean {
    return !this.hasHoles
  }

  /** A file of any version with the changes after number `n`, all validated and brought up to date. */
  async replayOn(file: Found, n: number): Promise<RecordLines> {
    const changes = this.journal.changesAfter(n)
    const latest = new RecordLines([])
    for (const change of changes) latest.apply(change)
    const replay = {
      version: this.journal.start?.version,
      put: Array.from(latest.byId.values(), lineIn),
      remove: changes.flatMap(({ remove }) => remove),
    }
    return (await validate(file.bytes, { replay })).lines
  }

  async hasCopy(): Promise<boolean> {
    const names = (await readdir(this.folder).catch(nothing)) ?? []
    return names.some((name) => join(this.folder, name) === this.pathOf(this.journal.start?.hash ?? ''))
  }

  /** Writes a copy for the journal to start from, and gives its hash. */
  async write(content: Content): Promise<string> {
    await mkdir(this.folder, { recursive: true })
    return stage(join(this.folder, 'journal'), content, async (staged) => {
      await staged.place(this.pathOf(staged.hash))
      return staged.hash
    })
  }

  /** Folds the journal into a new copy. */
  async renew(lines: RecordLines): Promise<void> {
    const n = this.journal.last
    const hash = await this.write(lines.snapshot())
    this.journal.restart({ is: 'start', n, hash, version: FORMAT_VERSION })
    await this.dropOldCopies()
  }

  async dropOldCopies(): Promise<void> {
    await this.journal.sync()
    const kept = this.pathOf(this.journal.start?.hash ?? '')
    for (const name of await readdir(this.folder))
      if (name.startsWith('copy-') && join(this.folder, name) !== kept) await rm(join(this.folder, name))
  }

  private pathOf(hash: string): string {
    return join(this.folder, `copy-${hash.slice(0, 16)}.tarafore`)
  }
}

/** Cuts a file of our own into its lines, and decodes none of them. */
function trusted(bytes: Buffer): RecordLines {
  const [first, foot] = [bytes.indexOf(NEWLINE) + 1, bytes.lastIndexOf(NEWLINE, -2)]
  const lines: Buffer[] = []
  for (let start = first, end; start < foot; start = end + 1) {
    end = bytes.indexOf(NEWLINE, start)
    // Each but the last ends in a comma.
    lines.push(bytes.subarray(start, end < foot ? end - 1 : end))
  }
  const { setAside } = unframe(bytes.toString('utf8', 0, first) + bytes.toString('utf8', foot))
  return new RecordLines(lines, setAside)
}
