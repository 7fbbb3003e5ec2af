import { z } from 'zod'
import { joined, NAME_LENGTH, stampNamed, stampSchema, type Stamp } from './stamp'

export const lineageSchema = z.object({
  /** Of each record that has been edited, deleted ones included. */
  stamps: z.array(z.tuple([z.string(), stampSchema])),
  /** The stamp of every other record. */
  origin: stampSchema,
  /** Every edit that this version includes. */
  seen: stampSchema,
  /** The campaign's. It stays through a renaming, and a copy takes another. */
  id: z.string().regex(/^[0-9a-f]{16}$/),
})
export type SavedLineage = z.infer<typeof lineageSchema>

/** As a file holds it. The hash is of all the text before the list of records ends, and shows up an edit by hand. */
export const fileLineageSchema = z.object({ hash: z.string(), ...lineageSchema.shape })
export type FileLineage = z.infer<typeof fileLineageSchema>

/** Past so many entries in all, the stamps start afresh, so that the file's last line stays within its limit. */
const MOST_ENTRIES = 50_000
const NEVER: Stamp = {}

/** Which edits a version of a campaign includes. Without it, a copy that never saw an edit looks like one that undid it. */
export class Lineage {
  id: string
  seen: Stamp
  origin: Stamp
  readonly stamps: Map<string, Stamp>
  private entries: number

  constructor({ id, seen, origin, stamps }: SavedLineage) {
    this.id = id
    this.seen = seen
    this.origin = origin
    this.stamps = new Map(stamps)
    this.entries = stamps.reduce((sum, [, stamp]) => sum + Object.keys(stamp).length, 0)
  }

  /** For a file that has none. Computers that open the same file agree on it. */
  static startingAt(hash: string): Lineage {
    const origin = stampNamed(hash)
    return new Lineage({ id: hash.slice(0, NAME_LENGTH), seen: origin, origin, stamps: [] })
  }

  get saved(): SavedLineage {
    return { stamps: [...this.stamps], origin: this.origin, seen: this.seen, id: this.id }
  }

  stampOf(id: string, exists: boolean): Stamp {
    return this.stamps.get(id) ?? (exists ? this.origin : NEVER)
  }

  /** `existed` says which of the records were there before the edit. */
  noteEdit(by: Stamp, ids: Iterable<string>, existed: (id: string) => boolean): void {
    this.seen = joined([this.seen, by])
    for (const id of ids) {
      const stamp = joined([this.stampOf(id, existed(id)), by])
      this.entries += Object.keys(stamp).length - Object.keys(this.stamps.get(id) ?? NEVER).length
      this.stamps.set(id, stamp)
    }
    if (this.entries > MOST_ENTRIES) this.noteEditOfAll(by)
  }

  /** Counts every record as edited. That can cost a question, and never an edit. */
  noteEditOfAll(by: Stamp): void {
    this.seen = joined([this.seen, by])
    this.origin = by
    this.stamps.clear()
    this.entries = 0
  }
}
