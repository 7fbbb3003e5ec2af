import type { LineChange } from '@shared/campaign/file/format'
import type { SetAside } from '@shared/campaign/file/frame'
import { covers, isSameStamp, stampNamed } from '@shared/campaign/file/stamp'
import { KINDS } from '@shared/campaign/kinds'
import type { Change } from '@shared/campaign/records'
import type { MergedStep } from '@shared/ipc/campaign-calls'
import { mergeVersions, type Merged } from '@shared/merge/merge-versions'
import { noteEditsByHand, stampIn } from '@shared/merge/version'
import { isSame } from '@shared/same'
import { hashOf } from '../files/atomic-file'
import { nothing } from '../files/faults'
import { baseFinder, Bases } from './bases'
import type { Home } from './home'
import type { Journal } from './journal'
import { mergeNews } from './merge-news'
import type { Found, Validated } from './read-file'
import type { Base, RecordLines } from './record-lines'
import { differingIds, editsIn } from './relation'
import { idSetAside } from './set-aside'
import type { Warnings } from './warnings'
import { Writer } from './writer'

export const MERGED = 'merged'
/** A window that is being typed in asks again and again before it takes an answer. */
const MOST_VERSIONS_BEHIND = 4

/** The campaign as a window still shows it, and as it goes on editing it, after a merge. */
interface Behind {
  lines: RecordLines
  writer: Writer
}

/** Makes every change to the campaign in memory and in the journal: the GM's own, and what other versions bring. */
export class Merger {
  /** The window's records are out of date. */
  onMerged = (): void => {}
  /** Rises with each merge that changes a record. */
  private revision = 0
  private shown = -1
  private readonly behind = new Map<number, Behind>()
  private readonly untold: MergedStep[][] = []
  private readonly bases: Bases
  private readonly writer: Writer

  constructor(
    private readonly home: Home,
    private readonly journal: Journal,
    private readonly warnings: Warnings,
    readonly lines: RecordLines,
  ) {
    this.bases = new Bases(home.folder)
    this.writer = new Writer(home.folder)
  }

  /** Call it as the records are given to the window, whose changes will name the answer. */
  show(): number {
    return (this.shown = this.revision)
  }

  /** What each merge since the last call did, for the window's Undo. */
  takeSteps(): MergedStep[][] {
    return this.untold.splice(0)
  }

  /** Call it as the campaign is written to a file, from where other computers can have it. */
  keepBases(): Promise<void> {
    return this.bases.keep(this.lines.takeReplaced())
  }

  /**
   * The GM's change. One that was made before the window heard of a merge holds whole records from before it, so it is
   * merged in as another computer's would be.
   */
  edit(prepare: (lines: RecordLines) => LineChange, revision?: number): void {
    const behind = revision === undefined ? undefined : this.behind.get(revision)
    if (revision === this.revision) this.behind.clear()
    if (!behind) return this.record({ ...prepare(this.lines), by: this.writer.nextStamp() })
    const { lines, writer } = behind
    lines.apply({ ...prepare(lines), by: writer.nextStamp() })
    const findBase = baseFinder(lines.takeReplaced())
    const merged = mergeVersions(this.lines, lines, differingIds(this.lines, lines), findBase, hashOf)
    merged.lineage.id = this.lines.lineage.id
    void this.bases.keep(this.apply(merged, lines, this.lines.setAside).bases)
  }

  /** Merges a file in, as one entry of the journal. `then` runs at that same moment, and is told if the file is now current. */
  async merge(file: Found, read: Validated, then?: (isCurrent: boolean) => void): Promise<void> {
    const [mine, theirs] = [this.lines, read.lines]
    const hasAllMine = (): boolean =>
      read.descent === 'intact' && covers(theirs.lineage.seen, mine.lineage.seen)
    const wasAhead = !hasAllMine()
    // As when the data folder was too full to note a file that this computer wrote.
    const isNews =
      (wasAhead || !this.writer.madeAllBetween(mine.lineage.seen, editsIn(read))) &&
      differingIds(mine, theirs).length > 0
    const { backups } = this.home
    // Between two lineages every edit ends up in the campaign or in a question, so no backup is its only copy.
    const isGuesswork = read.descent !== 'intact'
    if (isNews && isGuesswork) await backups.add('theirs', file.bytes).catch(nothing)
    const reason = isGuesswork ? 'mine' : wasAhead ? 'merge' : 'auto'
    const backupId = isNews ? await backups.add(reason, mine.snapshot()).catch(nothing) : null
    const stored = wasAhead ? await this.bases.read() : undefined

    // Nothing waits from here to the journal's entry, so no edit of the GM's falls between.
    const findBase = baseFinder([...mine.replaced.values()], stored)
    const damaged = new Set(notIn(mine.setAside, theirs.setAside).map(idSetAside))
    // Fresh damage may have spoilt a line's id, or run two lines into one, so any absent record may be in it.
    const mayBeDamaged = (id: string): boolean => (isGuesswork ? damaged.size > 0 : damaged.has(id))
    const differing = differingIds(mine, theirs).filter((id) => theirs.byId.has(id) || !mayBeDamaged(id))
    const isSuccessor = covers(theirs.lineage.seen, mine.lineage.seen)
    const setAside = [...theirs.setAside, ...(isSuccessor ? [] : notIn(theirs.setAside, mine.setAside))]
    const mayBeCurrent = hasAllMine()
    if (read.descent === 'edited') noteEditsByHand(mine, theirs, differing, findBase, stampNamed(file.hash))
    const merged = mergeVersions(mine, theirs, differing, findBase, hashOf)
    const { steps, bases } = this.apply(merged, theirs, setAside)
    then?.(mayBeCurrent && differingIds(mine, theirs).length === 0)
    if (isNews) this.tell(steps, backupId ?? undefined)
    await Promise.all([this.bases.keep(bases), this.journal.sync().catch(nothing)])
  }

  private record(change: LineChange): void {
    this.lines.apply(change)
    this.journal.addChange(change)
  }

  private apply(
    merged: Merged,
    theirs: RecordLines,
    setAside: SetAside[],
  ): { steps: MergedStep[]; bases: Base[] } {
    const mine = this.lines
    const steps = [...merged.records]
      .map(([id, after]) => ({ id, before: mine.find(id), after }))
      .filter(({ before, after }) => !isSame(before, after))
    const change: Change = {
      put: steps.flatMap(({ after }) => after ?? []),
      remove: steps.filter(({ before, after }) => before && before.kind !== after?.kind).map(({ id }) => id),
    }
    const prepared = mine.prepare(change)
    const gone = new Set(change.remove)
    // Either computer may go on from its own version before it has seen this one.
    const outdated = (version: RecordLines): Base[] =>
      [...version.byId.values()]
        .map(({ id, utf8 }) => ({ id, utf8, stamp: stampIn(version, id) }))
        .filter(({ id, stamp }) => !isSameStamp(stamp, merged.lineage.stampOf(id, true)) || gone.has(id))
    const bases = [...mine.takeReplaced(), ...outdated(mine), ...outdated(theirs)]
    const isSeen = steps.length > 0 || !isSame(setAside, mine.setAside)
    if (isSeen) this.leaveWindowBehind()
    this.record({ ...prepared, merge: { lineage: merged.lineage.saved, setAside } })
    if (isSeen) this.onMerged()
    return { steps, bases }
  }

  private leaveWindowBehind(): void {
    if (this.shown === this.revision)
      this.behind.set(this.revision, { lines: this.lines.copy(), writer: new Writer(this.home.folder) })
    for (const revision of [...this.behind.keys()].slice(0, -MOST_VERSIONS_BEHIND))
      this.behind.delete(revision)
    this.revision++
  }

  private tell(steps: MergedStep[], backupId?: string): void {
    const undoable = steps.filter(
      ({ before, after }) => KINDS[(after ?? before)?.kind ?? 'portrait'].undoable,
    )
    if (undoable.length > 0) this.untold.push(undoable)
    const news = mergeNews(undoable, this.lines)
    if (!news) return
    this.warnings.clear(MERGED)
    const text = `Changes made elsewhere have come in. ${news}`
    this.warnings.set({ id: `${MERGED} ${Date.now()}`, kind: 'news', text, backupId, undoable: true })
  }
}

const notIn = (known: SetAside[], found: SetAside[]): SetAside[] =>
  found.filter(({ line }) => !known.some((each) => each.line === line))
