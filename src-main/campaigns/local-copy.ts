import { mkdir, readdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { lineOf, readLine } from '@shared/campaign/file/format'
import { knownVersion, unframe } from '@shared/campaign/file/frame'
import { versionAfter, type Migration } from '@shared/campaign/file/migrations'
import { stage, sweepTemporaries, type Content } from '../files/atomic-file'
import { isGone, nothing } from '../files/faults'
import { Journal } from './journal'
import { decodeJournal } from './journal-entries'
import { NEWLINE } from './large-file'
import { find, validate, type Found } from './read-file'
import { RecordLines } from './record-lines'

/**
 * This machine's own version of a campaign: a whole copy, and the journal of changes since. It is what
 * makes every saved change independent of whatever then happens to the campaign file.
 */
export class LocalCopy {
  private constructor(
    private readonly folder: string,
    private readonly migrations: readonly Migration[],
    readonly journal: Journal,
    private readonly hasHoles: boolean,
  ) {}

  static async open(folder: string, migrations: readonly Migration[]): Promise<LocalCopy> {
    const path = join(folder, 'journal')
    await sweepTemporaries(path)
    const text = await readFile(path, 'utf8').catch((error: unknown) => {
      if (isGone(error)) return ''
      throw error
    })
    const { entries, hasHoles } = decodeJournal(text)
    const journal = new Journal(path, entries)
    if (journal.start) knownVersion(journal.start.version, versionAfter(migrations))
    return new LocalCopy(folder, migrations, journal, hasHoles)
  }

  /** The campaign as last saved here; null where there is no sound copy. `file` often spares reading it. */
  async load(file: Found | null): Promise<RecordLines | null> {
    const { start } = this.journal
    if (!start) return null
    const copy = file?.hash === start.hash ? file : await find(this.pathOf(start.hash)).catch(nothing)
    if (copy?.hash !== start.hash) return null
    // The hash shows that these are the very lines that were validated and written here.
    const lines =
      start.version === versionAfter(this.migrations)
        ? trusted(copy.bytes, start.version)
        : (await validate(copy.bytes, { migrations: this.migrations })).lines
    return this.replay(lines, start.n)
  }

  /** Whether `load` gives every change: one lost from the middle of the journal may still be in the file. */
  get isWhole(): boolean {
    return !this.hasHoles
  }

  replay(lines: RecordLines, after: number): RecordLines {
    const version = this.journal.start?.version ?? lines.version
    const current = (line: string): string[] =>
      version === lines.version ? [line] : readLine(line, version, this.migrations).map(lineOf)
    for (const { put, remove } of this.journal.changesAfter(after))
      lines.apply({ put: put.flatMap(current), remove })
    return lines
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
    this.journal.restart({ is: 'start', n, hash, version: lines.version })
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
function trusted(bytes: Buffer, version: number): RecordLines {
  const [first, foot] = [bytes.indexOf(NEWLINE) + 1, bytes.lastIndexOf(NEWLINE, -2)]
  const lines: Buffer[] = []
  for (let start = first, end; start < foot; start = end + 1) {
    end = bytes.indexOf(NEWLINE, start)
    // Each but the last ends in a comma.
    lines.push(bytes.subarray(start, end < foot ? end - 1 : end))
  }
  const { setAside } = unframe(bytes.toString('utf8', 0, first) + bytes.toString('utf8', foot), version)
  return new RecordLines(version, lines, setAside)
}
