import { mkdir, readdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { knownVersion, unframe } from '@shared/campaign/file/frame'
import { Lineage } from '@shared/campaign/file/lineage'
import { FORMAT_VERSION } from '@shared/campaign/file/migrations'
import { hashOf, stage, sweepTemporaries, type Content } from '../files/atomic-file'
import { isGone, nothing } from '../files/faults'
import { Journal } from './journal'
import { decodeJournal, type Start } from './journal-entries'
import { NEWLINE } from './large-file'
import { find, standingAlone, validate, type Found, type Validated } from './read-file'
import { lineIn, RecordLines, type Filed } from './record-lines'
import { digestOf } from './relation'
import { randomName, Writer } from './writer'

/** Stands for a copy that could not be written. */
const NO_COPY = hashOf('')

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
    const lines =
      start.version < FORMAT_VERSION ? await this.migrated(copy, start) : this.replayed(copy, start)
    if (this.hasHoles) lines.lineage = unknownLineage()
    return lines
  }

  /** With the copy lost: the changes that the last file lacked, replayed on the file that is there now. */
  async rebuildOn(file: Found, isOurs: boolean): Promise<RecordLines> {
    const n = this.journal.written?.n ?? 0
    const lines = standingAlone(await this.replayOn(file, n))
    if (isOurs && !this.journal.changesAfter(n).some(({ merge }) => merge)) this.stampChangesAfter(n, lines)
    else lines.lineage = unknownLineage()
    return lines
  }

  /** While this is so, a saved change would not outlast the loss of the campaign file. */
  get lacksCopy(): boolean {
    return this.journal.start?.hash === NO_COPY
  }

  /** Makes a file's campaign this computer's version. `isRoot` says that its lineage is no more than its hash. */
  async startFrom({ lines, hash: fileHash, version }: Validated, isRoot: boolean): Promise<void> {
    const { journal } = this
    const { last } = journal
    // A copy that is the same as the file need not be read at launch.
    const content = lines.snapshot({ withLineage: !isRoot })
    // Without a copy the journal still replays on the file, so a full disk need not stop the campaign opening.
    const hash = await this.write(content).catch(() => NO_COPY)
    const n = version < FORMAT_VERSION ? last + 1 : last
    journal.add({ is: 'written', n: last, hash: fileHash, edits: digestOf(lines.lineage.seen) })
    journal.restart({ is: 'start', n, hash, version: FORMAT_VERSION, root: fileHash })
    await this.dropOldCopies().catch(nothing)
  }

  /** Whether `load` gives every change: one lost from the middle of the journal may still be in the file. */
  get isWhole(): boolean {
    return !this.hasHoles
  }

  async hasCopy(): Promise<boolean> {
    const names = (await readdir(this.folder).catch(nothing)) ?? []
    return names.some((name) => join(this.folder, name) === this.pathOf(this.journal.start?.hash ?? ''))
  }

  /** Writes a copy for the journal to start from, and gives its hash. */
  private async write(content: Content): Promise<string> {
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

  private replayed(copy: Found, start: Start): RecordLines {
    // The hash shows that these are the very lines that were validated and written here.
    const lines = trusted(copy.bytes, start.root ?? start.hash)
    for (const change of this.journal.changesAfter(start.n)) {
      lines.apply(change)
      // These were kept as bases when that file was written.
      if (change.n === this.journal.written?.n) lines.takeReplaced()
    }
    return lines
  }

  /** Format 1 has no lineage, so this version descends from the last file, as any other computer's may. */
  private async migrated(copy: Found, start: Start): Promise<RecordLines> {
    const { written } = this.journal
    const { lines } = await this.replayOn(copy, start.n)
    lines.lineage = written && written.n >= start.n ? Lineage.startingAt(written.hash) : unknownLineage()
    this.stampChangesAfter(written?.n ?? 0, lines)
    return lines
  }

  /** A file of any version with the changes after number `n`, all validated and brought up to date. */
  private replayOn(file: Found, n: number): Promise<Validated> {
    const { put, remove } = this.netChangeAfter(n)
    const replay = { version: this.journal.start?.version, put: put.map(lineIn), remove }
    return validate(file, { replay })
  }

  private stampChangesAfter(n: number, lines: RecordLines): void {
    const { put, remove } = this.netChangeAfter(n)
    const ids = [...put.map(({ id }) => id), ...remove]
    if (ids.length > 0) lines.lineage.noteEdit(new Writer(this.folder).nextStamp(), ids, () => true)
  }

  private netChangeAfter(n: number): { put: Filed[]; remove: string[] } {
    const changes = this.journal.changesAfter(n)
    const latest = new RecordLines([])
    for (const { put, remove } of changes) latest.apply({ put, remove })
    return { put: [...latest.byId.values()], remove: changes.flatMap(({ remove }) => remove) }
  }

  private pathOf(hash: string): string {
    return join(this.folder, `copy-${hash.slice(0, 16)}.tarafore`)
  }
}

/** For a version that may lack edits which its stamps would claim. Merging it keeps all of both sides. */
const unknownLineage = (): Lineage => Lineage.startingAt(randomName())

/** Cuts a file of our own into its lines, and decodes none of them. */
function trusted(bytes: Buffer, root: string): RecordLines {
  const [first, foot] = [bytes.indexOf(NEWLINE) + 1, bytes.lastIndexOf(NEWLINE, -2)]
  const lines: Buffer[] = []
  for (let start = first, end; start < foot; start = end + 1) {
    end = bytes.indexOf(NEWLINE, start)
    // Each but the last ends in a comma.
    lines.push(bytes.subarray(start, end < foot ? end - 1 : end))
  }
  const { setAside, lineage } = unframe(bytes.toString('utf8', 0, first) + bytes.toString('utf8', foot))
  return new RecordLines(lines, setAside, lineage ? new Lineage(lineage) : Lineage.startingAt(root))
}
