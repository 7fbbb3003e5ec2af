import type { Change } from '@shared/campaign/records'
import type { BackupReason, SaveStatus } from '@shared/ipc/campaign-calls'
import { clamp } from '@shared/numbers'
import { causeOf, failAs, nothing } from '../files/faults'
import { CopyMerger } from './copy-merger'
import { wouldLose } from './deletion'
import type { FileKeeper } from './file-keeper'
import type { Home } from './home'
import type { LocalCopy } from './local-copy'
import type { Merger } from './merger'
import { PortraitShelf } from './portraits'
import { newQueue } from './queue'
import type { RecordLines } from './record-lines'
import { idSetAside, SET_ASIDE, setAsideNews } from './set-aside'
import type { Warnings } from './warnings'

const TIMES_MS = { idle: 1000, latest: 9000, retry: 5000, look: 2000, backup: 10 * 60_000 } as const
/** The journal is folded into the local copy at half the campaign's size, within these bounds. */
const JOURNAL_LENGTH = { least: 4 * 2 ** 20, most: 32 * 2 ** 20 }

const UNPROTECTED = 'unprotected'

export interface CampaignEvents {
  status(status: SaveStatus): void
  merged(): void
  renamed(from: string): void
}

/** Takes one campaign's changes, and decides when its file and its backups are written. */
export class OpenCampaign {
  events: CampaignEvents | null = null
  /** Orders all work on whole files. The journal has its own, so that a keystroke never waits for a rewrite. */
  private readonly queue = newQueue()
  private readonly shelf: PortraitShelf
  private readonly copies: CopyMerger
  private readonly looking: NodeJS.Timeout
  private due: { timer: NodeJS.Timeout; since: number } | null = null
  private tending = 0
  private backedUp: { n: number; at: number }
  /** Records that no backup holds in their present form. */
  private readonly edited = new Set<string>()

  constructor(
    readonly home: Home,
    private readonly local: LocalCopy,
    readonly merger: Merger,
    private readonly keeper: FileKeeper,
    readonly warnings: Warnings,
    private readonly unlock: () => Promise<void>,
  ) {
    this.shelf = new PortraitShelf(home.folder)
    this.copies = new CopyMerger(home, warnings, merger)
    // Changes left in the journal mean that the app last stopped without its closing backup.
    const crashed = local.journal.changesAfter(-1).some(({ merge }) => !merge)
    this.backedUp = { n: local.journal.last, at: Date.now() }
    if (crashed) void this.backUpQuietly('auto')
    warnings.onChange = () => this.events?.status(this.status)
    keeper.onRenamed = (from) => this.events?.renamed(from)
    merger.onMerged = () => {
      this.noteSetAside()
      this.events?.merged()
    }
    this.noteSetAside()
    this.looking = setInterval(
      () => void (this.tending === 0 && this.tend(this.due === null)),
      TIMES_MS.look,
    ).unref()
  }

  get lines(): RecordLines {
    return this.merger.lines
  }

  get status(): SaveStatus {
    return { safe: !this.warnings.get('unsaved'), warnings: this.warnings.all }
  }

  /** True once the change is on the disk. Throws, changing nothing, where it is refused. `revision` is the window's. */
  change(change: Change, revision?: number): Promise<boolean> {
    this.merger.edit((lines) => {
      const prepared = lines.prepare(change)
      prepared.put.unshift(...this.shelf.wantedBy(prepared.put, lines))
      if (wouldLose(this.lines, change.remove, this.edited)) void this.backUpQuietly('deletion')
      return prepared
    }, revision)
    for (const { id } of change.put) this.edited.add(id)
    if (this.warnings.all.some(({ id }) => id.startsWith(SET_ASIDE))) this.noteMended(change)
    this.writeIn(TIMES_MS.idle)
    return this.syncJournal()
  }

  async backUp(reason: BackupReason): Promise<void> {
    const edited = [...this.edited]
    const { n } = this.backedUp
    this.edited.clear()
    this.backedUp = { n: this.local.journal.last, at: Date.now() }
    await this.home.backups.add(reason, this.lines.snapshot()).catch((error: unknown) => {
      for (const id of edited) this.edited.add(id)
      this.backedUp.n = n
      failAs('A backup could not be made.')(error)
    })
    this.warnings.clear('backup')
  }

  async overwrite(): Promise<void> {
    await this.queue(() => this.keeper.overwrite()).catch(failAs('The file is as it was.'))
    await this.flush()
  }

  /** Carries on in the same file, which is now at this path. */
  async follow(path: string): Promise<void> {
    await this.queue(() => this.keeper.follow(path))
    await this.flush()
  }

  flush(): Promise<void> {
    return this.tend(true)
  }

  /** Takes in what has come from outside, and reports what is wrong. */
  look(): Promise<void> {
    return this.tend(false)
  }

  /** No change may be made once this has been called. */
  async close(): Promise<void> {
    const { journal } = this.local
    this.events = null
    clearInterval(this.looking)
    const unused =
      journal.isAhead || journal.length > 0 ? await this.shelf.shelveUnused(this.lines).catch(nothing) : null
    if (unused?.length) await this.change({ put: [], remove: unused })
    await this.tend(true)
    clearTimeout(this.due?.timer)
    if (journal.last > this.backedUp.n) await this.backUpQuietly('auto')
    if (journal.length > 0) await this.renewCopy()
    await this.home.backups.list()
    await this.unlock()
  }

  private writeIn(delay: number): void {
    const since = this.due?.since ?? Date.now()
    clearTimeout(this.due?.timer)
    const wait = Math.max(0, Math.min(delay, since + TIMES_MS.latest - Date.now()))
    this.due = { since, timer: setTimeout(() => void this.tend(true), wait).unref() }
  }

  private async tend(write: boolean): Promise<void> {
    if (write) clearTimeout(this.due?.timer)
    if (write) this.due = null
    this.tending++
    await this.queue(async () => {
      try {
        await this.keeper.look()
        await this.copies.look()
        if (write) await this.keeper.write()
        if (write) this.warnings.clear('file')
      } catch (error) {
        this.warnings.set({
          id: 'file',
          kind: 'unwritten',
          text: `The campaign’s file cannot be brought up to date. ${causeOf(error)}`,
        })
        if (this.due === null) this.writeIn(TIMES_MS.retry)
      }
      await this.keepHouse()
    })
    this.tending--
  }

  private async keepHouse(): Promise<void> {
    const { journal } = this.local
    if (this.local.lacksCopy) await this.renewCopy()
    if (
      journal.last > journal.synced ||
      !this.status.safe ||
      this.local.lacksCopy ||
      this.warnings.get(UNPROTECTED)
    )
      await this.syncJournal()
    const longest = clamp(this.lines.bytes / 2, JOURNAL_LENGTH.least, JOURNAL_LENGTH.most)
    if (journal.length > longest) await this.renewCopy()
    if (journal.last > this.backedUp.n && Date.now() - this.backedUp.at > TIMES_MS.backup)
      await this.backUpQuietly('auto')
  }

  private async renewCopy(): Promise<void> {
    await this.merger.keepBases()
    await this.local.renew(this.lines).catch(nothing)
  }

  private async syncJournal(): Promise<boolean> {
    const { journal, lacksCopy } = this.local
    // A failed append is followed by a whole new journal, which cures one that was deleted or torn.
    const fault = await journal
      .sync()
      .catch(() => journal.sync())
      .then(nothing, causeOf)
    const isSafe = fault === null || !journal.isAhead || journal.last === journal.synced
    if (isSafe) this.warnings.clear('unsaved')
    else
      this.warnings.set({
        id: 'unsaved',
        kind: 'unsaved',
        text: `Your latest changes are not saved. ${fault}`,
      })
    const text = `The app cannot write to its own data folder. ${fault ?? 'Its disk may be full.'} Until it can, there are no backups, and the campaign’s file is the only copy of your changes.`
    if (isSafe && (fault !== null || lacksCopy))
      this.warnings.set({ id: UNPROTECTED, kind: 'unprotected', text })
    else this.warnings.clear(UNPROTECTED)
    return isSafe
  }

  private backUpQuietly(reason: BackupReason): Promise<void> {
    return this.backUp(reason).catch((error: unknown) =>
      this.warnings.set({ id: `backup ${new Date().toDateString()}`, kind: 'news', text: causeOf(error) }),
    )
  }

  private noteSetAside(): void {
    const news = setAsideNews(this.lines.setAside, (id) => this.lines.byId.has(id))
    this.warnings.clear(SET_ASIDE)
    if (!news) return
    this.warnings.set(news)
    // Damage comes from outside, so the version before the last such change is the likeliest to be sound.
    void this.home.backups.list().then((backups) => {
      const backupId = backups.find(({ reason }) => reason === 'mine')?.id
      if (backupId && this.warnings.get(news.id)) this.warnings.set({ ...news, backupId })
    }, nothing)
  }

  /** The news of damage has done its work once the last of the damaged records is back. */
  private noteMended({ put }: Change): void {
    const { setAside, byId } = this.lines
    const ids = setAside.map(idSetAside)
    if (!put.some(({ id }) => ids.includes(id)) || !ids.every((id) => id && byId.has(id))) return
    this.warnings.dismiss(setAsideNews(setAside, () => true)?.id ?? '')
  }
}
