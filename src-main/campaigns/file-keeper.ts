import { mkdir, stat } from 'node:fs/promises'
import { dirname } from 'node:path'
import { FORMAT_VERSION } from '@shared/campaign/file/migrations'
import { UnreadableCampaign } from '@shared/campaign/file/unreadable'
import type { Warning } from '@shared/ipc/campaign-calls'
import { hashOf, stage, stampOf, whenUnlocked } from '../files/atomic-file'
import { causeOf, failAs, isGone, nothing } from '../files/faults'
import { lossesTo } from './compare'
import type { Home } from './home'
import type { LocalCopy } from './local-copy'
import { find, hashOfFile, validate, type Found, type Validated } from './read-file'
import type { RecordLines } from './record-lines'
import type { Warnings } from './warnings'

/** While this warning stands, the file is not ours to write. */
const OUTSIDE = 'outside'
const RELOADED = 'reloaded'

class Overtaken extends Error {}

/** Keeps the campaign file and the records in memory in step, in both directions. Call one method at a time. */
export class FileKeeper {
  onReload = (): void => {}
  /** The file as it was last seen. */
  private stamp: string | null = null

  constructor(
    private readonly home: Home,
    private readonly local: LocalCopy,
    private readonly warnings: Warnings,
    public lines: RecordLines,
  ) {}

  /** Notices what has happened to the file from outside. */
  async look(): Promise<void> {
    try {
      const stamp = stampOf(await stat(this.home.path))
      if (stamp === this.stamp) return
      this.stamp = stamp
      await this.meet(await find(this.home.path))
    } catch (error) {
      if (error instanceof UnreadableCampaign) {
        const text = `Something else has changed the campaign’s file, and it cannot be read. ${error.message} It is left as it is.`
        return this.warnOfFile({ kind: 'unwritten', text })
      }
      this.stamp = null
      if (!isGone(error)) throw error
      this.warnOfFile({
        kind: 'missing',
        text: `The campaign’s file is gone from ${this.home.path}.`,
      })
    }
  }

  async meet(file: Found, read?: Validated): Promise<void> {
    const { journal } = this.local
    if (journal.recognise(file.hash)) this.warnings.clear(OUTSIDE)
    else {
      const theirs = read ?? (await validate(file.bytes))
      const reloaded = !journal.isAhead && (await this.giveWayTo(file, theirs).catch(() => false))
      if (!reloaded) {
        const backupId = (await this.home.backups.add('theirs', file.bytes).catch(nothing)) ?? undefined
        const text =
          'The campaign’s file was changed from outside while you had changes of your own. Choose a version; the other stays in Backups.'
        this.warnOfFile({ kind: 'conflict', text, backupId })
      }
    }
    this.stamp = file.stamp
  }

  /** Brings the file up to date, unless it has changed from outside. */
  async write(): Promise<void> {
    if (!this.local.journal.isAhead || this.warnings.get(OUTSIDE)) return
    const { path } = this.home
    try {
      await this.replace(async () => {
        const before = stampOf(await stat(path))
        const hash = await whenUnlocked(() => hashOfFile(path))
        if (hash !== this.local.journal.written?.hash) throw new Overtaken()
        return before
      })
    } catch (error) {
      if (!(error instanceof Overtaken)) throw error
      this.stamp = null
      await this.look()
    }
  }

  async keepMine(): Promise<void> {
    await this.look()
    const kind = this.warnings.get(OUTSIDE)?.kind
    if (kind === 'missing') {
      await mkdir(dirname(this.home.path), { recursive: true })
      await this.replace(() => Promise.resolve(null))
    } else if (kind === 'conflict') {
      const file = await find(this.home.path)
      await this.home.backups.add('theirs', file.bytes)
      await this.replace(() => Promise.resolve(file.stamp))
    } else return
    this.warnings.clear(OUTSIDE)
  }

  async keepTheirs(): Promise<void> {
    if (this.warnings.get(OUTSIDE)?.kind !== 'conflict') return
    const file = await find(this.home.path)
    if (!(await this.giveWayTo(file, await validate(file.bytes))))
      throw new Error('You made another change meanwhile. Choose again.')
  }

  /** Takes a file from outside as the campaign. False where the GM made a change before it could. */
  async adopt(file: Found, { lines, version }: Validated, last = this.local.journal.last): Promise<boolean> {
    const { journal } = this.local
    const migrated = version < FORMAT_VERSION
    if (migrated)
      await this.home.backups
        .add('migration', file.bytes)
        .catch(
          failAs('It is in an older format, and could not be backed up before being brought up to date.'),
        )
    else await this.home.backups.add('opened', file.bytes).catch(nothing)
    // Without a copy the journal still replays on the file, so a full disk need not stop the campaign opening.
    const hash = await this.local.write(lines.snapshot()).catch(() => hashOf(''))
    if (journal.last !== last) return false

    this.lines = lines
    this.stamp = file.stamp
    journal.add({ is: 'written', n: last, hash: file.hash })
    journal.restart({ is: 'start', n: migrated ? last + 1 : last, hash, version: FORMAT_VERSION })
    this.warnings.clear(OUTSIDE)
    this.onReload()
    await this.local.dropOldCopies().catch(nothing)
    return true
  }

  /** News of an earlier version would contradict it. */
  private warnOfFile(warning: Omit<Warning, 'id'>): void {
    this.warnings.clear(RELOADED)
    this.warnings.set({ id: OUTSIDE, ...warning })
  }

  private async giveWayTo(file: Found, theirs: Validated): Promise<boolean> {
    const { last } = this.local.journal
    const backupId = await this.home.backups.add('mine', this.lines.snapshot())
    const losses = lossesTo(this.lines, theirs.lines)
    if (!(await this.adopt(file, theirs, last))) return false
    const text = [
      'The campaign’s file was changed from outside, and the new version was loaded.',
      losses,
      'The one before is in Backups.',
    ]
      .filter(Boolean)
      .join(' ')
    this.warnings.clear(RELOADED)
    this.warnings.set({ id: `${RELOADED} ${backupId}`, kind: 'news', text, backupId })
    return true
  }

  /** `expect` gives the stamp that the file must still have at the moment it is replaced; null for no file. */
  private replace(expect: () => Promise<string | null>): Promise<void> {
    const { path } = this.home
    const { journal } = this.local
    const n = journal.last
    return stage(path, this.lines.snapshot(), async (staged) => {
      const expected = await expect()
      // If the journal cannot say so, the next launch takes our file for someone else's, which loses nothing.
      journal.add({ is: 'writing', n, hash: staged.hash })
      await journal.sync().catch(nothing)
      await staged.place(path, async () => {
        const now = await stat(path).then(stampOf, (error: unknown) =>
          isGone(error) ? null : causeOf(error),
        )
        if (now !== expected) throw new Overtaken('The file has just changed again.')
      })
      this.stamp = staged.stamp
      journal.add({ is: 'written', n, hash: staged.hash })
      await journal.sync().catch(nothing)
    })
  }
}
