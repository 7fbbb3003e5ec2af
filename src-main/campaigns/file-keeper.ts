import { mkdir, stat } from 'node:fs/promises'
import { dirname } from 'node:path'
import { FORMAT_VERSION } from '@shared/campaign/file/migrations'
import { UnreadableCampaign } from '@shared/campaign/file/unreadable'
import type { Warning } from '@shared/ipc/campaign-calls'
import { stage, stampOf, whenUnlocked } from '../files/atomic-file'
import { causeOf, failAs, isGone, nothing } from '../files/faults'
import { renamedTo } from './following'
import { notePlace, type Home } from './home'
import type { Journal } from './journal'
import type { Merger } from './merger'
import { find, hashOfFile, validate, type Found, type Validated } from './read-file'
import { digestOf, editsIn, isAnotherCampaign, isOlder } from './relation'
import type { Warnings } from './warnings'

/** While this warning stands, the file is not ours to write. */
const OUTSIDE = 'outside'

const DOUBTS = {
  older: 'The campaign’s file has been replaced by an older version of it. Which did you mean to have?',
  another: 'The campaign’s file has been replaced by a different campaign. Which did you mean to have?',
}

class Overtaken extends Error {}

export async function backUpOlderFormat({ backups }: Home, file: Found): Promise<void> {
  await backups
    .add('migration', file.bytes)
    .catch(failAs('It is in an older format, and could not be backed up before being brought up to date.'))
}

/** Keeps the campaign file and the records in memory in step, in both directions. Call one method at a time. */
export class FileKeeper {
  onRenamed: (from: string) => void = () => {}
  /** The file as it was last seen, and whether it is still there. */
  private stamp: string | null = null
  private isMet = false
  /** The hash of the file that the GM is being asked about. */
  private doubted: string | null = null

  constructor(
    private readonly home: Home,
    private readonly journal: Journal,
    private readonly warnings: Warnings,
    private readonly merger: Merger,
  ) {}

  /** Notices what has happened to the file from outside. */
  async look(): Promise<void> {
    try {
      const stamp = stampOf(await stat(this.home.path))
      if (stamp === this.stamp && this.isMet) return
      this.stamp = stamp
      this.isMet = true
      await this.meet(await find(this.home.path))
    } catch (error) {
      if (error instanceof UnreadableCampaign) {
        const text = `Something else has changed the campaign’s file, and it cannot be read. ${error.message} It is left as it is.`
        return this.warnOfFile({ kind: 'unwritten', text })
      }
      this.isMet = false
      if (!isGone(error)) throw error
      const path = await renamedTo(this.home.path, this.stamp)
      if (path) return this.follow(path)
      this.warnOfFile({
        kind: 'missing',
        text: `The campaign’s file is gone from ${this.home.path}. If you moved it, open it from its new place.`,
      })
    }
  }

  async follow(path: string): Promise<void> {
    const from = this.home.path
    this.home.path = path
    notePlace(this.home)
    this.onRenamed(from)
    await this.look()
  }

  async meet(file: Found, read?: Validated): Promise<void> {
    if (this.journal.recognise(file.hash)) this.warnings.clear(OUTSIDE)
    else await this.takeIn(file, read ?? (await validate(file)))
    this.stamp = file.stamp
    this.isMet = true
  }

  /** Brings the file up to date. What has changed in it from outside is merged first. */
  async write(): Promise<void> {
    if (!this.journal.isAhead || this.warnings.get(OUTSIDE)) return
    try {
      await this.replace(this.journal.written?.hash ?? '')
    } catch (error) {
      if (!(error instanceof Overtaken)) throw error
      this.isMet = false
      await this.look()
      await this.write()
    }
  }

  /** Writes the campaign in place of a file that is gone, or that the GM has been asked about and does not want. */
  async overwrite(): Promise<void> {
    const { doubted } = this
    await this.look()
    const kind = this.warnings.get(OUTSIDE)?.kind
    if (kind === 'missing') {
      await mkdir(dirname(this.home.path), { recursive: true })
      await this.replace(null)
    } else if (kind === 'replaced' && doubted) {
      await this.home.backups.add('theirs', (await find(this.home.path)).bytes)
      await this.replace(doubted)
    } else return
    this.warnings.clear(OUTSIDE)
  }

  private async takeIn(file: Found, theirs: Validated): Promise<void> {
    const { journal, merger, home } = this
    if (theirs.version < FORMAT_VERSION) await backUpOlderFormat(home, file)
    const edits = digestOf(editsIn(theirs))
    // A file with the same edits as the last one lacks only those that had yet to be written.
    const isStepBack = edits !== journal.written?.edits && isOlder(theirs, merger.lines)
    if (isStepBack || isAnotherCampaign(theirs, merger.lines)) {
      const backupId = (await home.backups.add('theirs', file.bytes).catch(nothing)) ?? undefined
      this.doubted = file.hash
      return this.warnOfFile({ kind: 'replaced', text: DOUBTS[isStepBack ? 'older' : 'another'], backupId })
    }
    await merger.merge(file, theirs, (isCurrent) => {
      const n = isCurrent ? journal.last : (journal.written?.n ?? 0)
      journal.add({ is: 'written', n, hash: file.hash, edits })
      this.warnings.clear(OUTSIDE)
    })
    notePlace(home, theirs.lines.lineage.id)
  }

  private warnOfFile(warning: Omit<Warning, 'id'>): void {
    this.warnings.set({ id: OUTSIDE, ...warning })
  }

  /** `expected` is the hash that the file must still have at the moment it is replaced; null for no file. */
  private async replace(expected: string | null): Promise<void> {
    const { journal, merger } = this
    const { path } = this.home
    const { id, seen } = merger.lines.lineage
    const checkpoint = { n: journal.last, edits: digestOf(seen) }
    const content = merger.lines.snapshot()
    await merger.keepBases()
    await stage(path, content, async (staged) => {
      const before = expected === null ? null : stampOf(await stat(path))
      if (expected !== null && (await whenUnlocked(() => hashOfFile(path))) !== expected)
        throw new Overtaken('The file has just changed again.')
      // If the journal cannot say so, the next launch merges our file as if it were another's, which loses nothing.
      journal.add({ is: 'writing', hash: staged.hash, ...checkpoint })
      await journal.sync().catch(nothing)
      await staged.place(path, async () => {
        const now = await stat(path).then(stampOf, (error: unknown) =>
          isGone(error) ? null : causeOf(error),
        )
        if (now !== before) throw new Overtaken('The file has just changed again.')
      })
      this.stamp = staged.stamp
      this.isMet = true
      journal.add({ is: 'written', hash: staged.hash, ...checkpoint })
      await journal.sync().catch(nothing)
    })
    notePlace(this.home, id)
  }
}
