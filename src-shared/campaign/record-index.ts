import type { CampaignReader, Kind, RecordOf } from './records'

/** How much two texts or lists have in common at the start, and then at the end. */
export function sharedEnds<T>(one: ArrayLike<T>, other: ArrayLike<T>): [head: number, tail: number] {
  const shortest = Math.min(one.length, other.length)
  let [head, tail] = [0, 0]
  while (head < shortest && one[head] === other[head]) head++
  while (tail < shortest - head && one[one.length - 1 - tail] === other[other.length - 1 - tail]) tail++
  return [head, tail]
}

/** Records are replaced, never changed in place, so an edited one is both gone and come. */
export function changesBetween<R>(before: readonly R[], after: readonly R[]): { gone: R[]; come: R[] } {
  const [head, tail] = sharedEnds(before, after)
  const was = new Set(before.slice(head, before.length - tail))
  const come = after.slice(head, after.length - tail).filter((record) => !was.delete(record))
  return { gone: [...was], come }
}

class KindIndex<R> {
  private records: readonly R[] = []
  private readonly byKey = new Map<string, Set<R>>()
  private readonly inOrder = new Map<string, R[]>()

  constructor(private readonly keysOf: (record: R) => string[]) {}

  find(records: readonly R[], key: string): readonly R[] {
    if (records !== this.records) this.update(records)
    const found = this.byKey.get(key)
    if (!found || found.size === 1) return [...(found ?? [])]
    // The order in which they were indexed depends on the edits that this process saw.
    const ordered = this.inOrder.get(key) ?? records.filter((record) => found.has(record))
    this.inOrder.set(key, ordered)
    return ordered
  }

  private update(records: readonly R[]): void {
    const { gone, come } = changesBetween(this.records, records)
    this.records = records
    for (const record of gone)
      for (const key of this.keysOf(record)) {
        this.inOrder.delete(key)
        this.byKey.get(key)?.delete(record)
        if (this.byKey.get(key)?.size === 0) this.byKey.delete(key)
      }
    for (const record of come)
      for (const key of this.keysOf(record)) {
        this.inOrder.delete(key)
        this.byKey.set(key, (this.byKey.get(key) ?? new Set<R>()).add(record))
      }
  }
}

export type Finder<K extends Kind> = (
  campaign: CampaignReader,
  kind: K,
  key: string,
) => readonly RecordOf<K>[]

/**
 * Finds a kind's records by key, in the campaign's order. It is built when it is first asked, and from then on reads
 * only the records that have changed. `keysOf` must depend on nothing but the record.
 */
export function recordIndex<K extends Kind>(keysOf: (record: RecordOf<K>) => string[]): Finder<K> {
  const indexes = new WeakMap<CampaignReader, Map<K, KindIndex<RecordOf<K>>>>()
  return (campaign, kind, key) => {
    const byKind = indexes.get(campaign) ?? new Map<K, KindIndex<RecordOf<K>>>()
    const index = byKind.get(kind) ?? new KindIndex(keysOf)
    indexes.set(campaign, byKind.set(kind, index))
    return index.find(campaign.all(kind), key)
  }
}
