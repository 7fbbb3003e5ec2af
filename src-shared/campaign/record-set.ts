import type { CampaignReader, CampaignRecord, Change, Kind, RecordOf } from './records'

/** A campaign's records in memory. A change costs the same however many there are. */
export class RecordSet implements CampaignReader {
  private readonly byKind = new Map<Kind, Map<string, CampaignRecord>>()
  private readonly lists = new Map<Kind, CampaignRecord[]>()

  constructor(records: Iterable<CampaignRecord> = []) {
    for (const record of records) this.put(record)
  }

  get<K extends Kind>(kind: K, id: string): RecordOf<K> | undefined {
    return this.byKind.get(kind)?.get(id) as RecordOf<K> | undefined
  }

  find(id: string): CampaignRecord | undefined {
    for (const records of this.byKind.values()) if (records.has(id)) return records.get(id)
    return undefined
  }

  /** The same array until a record of that kind changes. */
  all<K extends Kind>(kind: K): readonly RecordOf<K>[] {
    const list = this.lists.get(kind) ?? [...(this.byKind.get(kind)?.values() ?? [])]
    this.lists.set(kind, list)
    return list as RecordOf<K>[]
  }

  apply({ put, remove }: Change): void {
    for (const id of remove) this.remove(id)
    for (const record of put) this.put(record)
  }

  private put(record: CampaignRecord): void {
    const records = this.byKind.get(record.kind) ?? new Map<string, CampaignRecord>()
    this.byKind.set(record.kind, records.set(record.id, record))
    this.lists.delete(record.kind)
  }

  private remove(id: string): void {
    for (const [kind, records] of this.byKind) if (records.delete(id)) this.lists.delete(kind)
  }
}
