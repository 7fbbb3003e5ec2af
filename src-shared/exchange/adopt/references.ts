import { hasPage, ownerOf } from '../../campaign/kinds'
import type { RecordSet } from '../../campaign/record-set'
import type { CampaignRecord } from '../../campaign/records'
import { pageById } from '../../notes/pages'
import { picturesUsedBy } from '../../pictures/uses'
import { isComposite } from '../../same'

/** A field that holds another record's id is named so, which lets a new kind or field come along unlisted. */
const isReference = (field: string): boolean =>
  field.endsWith('Id') && field !== 'sideId' && field !== 'zoneId'

function referencesIn(value: unknown): string[] {
  if (!isComposite(value)) return []
  return Object.entries(value).flatMap(([field, each]) =>
    typeof each === 'string' && isReference(field) ? each : referencesIn(each),
  )
}

export function withReferences<T>(value: T, idFor: (id: string) => string): T {
  if (Array.isArray(value)) return value.map((each: unknown) => withReferences(each, idFor)) as T
  if (!isComposite(value)) return value
  const fields = Object.entries(value).map(([field, each]) => [
    field,
    typeof each === 'string' && isReference(field) ? idFor(each) : withReferences(each, idFor),
  ])
  return Object.fromEntries(fields) as T
}

/** What a record belongs with: its owner's id, or the file of the picture that it marks. Null for one that stands alone. */
export const holderOf = (record: CampaignRecord): string | null =>
  record.kind !== 'picture' && 'file' in record ? record.file : ownerOf(record)

function bringersOf(
  record: CampaignRecord,
  foreign: RecordSet,
  isAtHand: (pageId: string) => boolean,
): string[] {
  const holder = holderOf(record)
  // A log goes with its fight, which stays behind.
  if (holder === null || record.kind === 'log') return []
  if (!pageById(foreign, holder)) return [holder]
  // A relation comes with either end, so long as the other is here already.
  const pages = referencesIn(record).filter((id) => pageById(foreign, id))
  return pages.every(isAtHand) ? pages : []
}

/**
 * The pictures that these records use, and the records that their descriptors say belong with them: histories, relations,
 * pins and so on, with those records' pictures in turn.
 */
export function companionsOf(
  chosen: readonly CampaignRecord[],
  foreign: RecordSet,
  records: readonly CampaignRecord[],
  isAtHand: (pageId: string) => boolean,
): Set<CampaignRecord> {
  const brings = new Map<string, CampaignRecord[]>()
  for (const record of records)
    for (const key of bringersOf(record, foreign, isAtHand)) {
      if (!brings.has(key)) brings.set(key, [])
      brings.get(key)?.push(record)
    }
  const all = new Set(chosen)
  for (const record of all) {
    const own = brings.get(record.kind === 'picture' ? record.file : record.id) ?? []
    for (const companion of [...picturesUsedBy(record, foreign), ...own]) all.add(companion)
  }
  for (const record of chosen) if (hasPage(record)) all.delete(record)
  return all
}
