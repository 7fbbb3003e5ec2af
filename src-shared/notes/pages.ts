import { PAGE_KINDS, pageOf, type PageKind } from '../campaign/kinds'
import type { CampaignReader, RecordOf } from '../campaign/records'
import { compareNames } from '../library/sorting'

/** A record that has a page: what can hold links, be linked to, and be related. */
export type PageRecord = RecordOf<PageKind>

export const byName = (one: PageRecord, other: PageRecord): number =>
  compareNames(one.name, other.name) || compareNames(one.id, other.id)

export function pageById(campaign: CampaignReader, id: string | null | undefined): PageRecord | undefined {
  if (!id) return undefined
  for (const kind of PAGE_KINDS) {
    const record = campaign.get(kind, id)
    if (record) return record
  }
  return undefined
}

export type PageLists = readonly (readonly PageRecord[])[]
const latestLists = new WeakMap<CampaignReader, PageLists>()

/** Each kind's records. It is the same array until one of them changes. */
export function pageLists(campaign: CampaignReader): PageLists {
  const lists = PAGE_KINDS.map((kind) => campaign.all(kind))
  const latest = latestLists.get(campaign)
  if (latest?.every((list, place) => list === lists[place])) return latest
  latestLists.set(campaign, lists)
  return lists
}

const fieldsOf = ({ kind }: PageRecord): readonly string[] => pageOf(kind).markdown
const textIn = (record: object, field: string): string => (record as Record<string, string>)[field] ?? ''

/** The fields that the record's descriptor says are Markdown. */
export const textsOf = (record: PageRecord): string[] =>
  fieldsOf(record).map((field) => textIn(record, field))

/** The record with each of those fields rewritten, or the very same record if none differs. */
export function withTexts<R extends PageRecord>(
  record: R,
  write: (text: string, place: number) => string,
): R {
  return fieldsOf(record).reduce((changed, field, place) => {
    const text = write(textIn(record, field), place)
    return text === textIn(record, field) ? changed : { ...changed, [field]: text }
  }, record)
}
