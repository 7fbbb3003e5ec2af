import { hasPage, ownerOf } from '../../campaign/kinds'
import type { RecordSet } from '../../campaign/record-set'
import type { CampaignRecord } from '../../campaign/records'
import { picturesUsedBy } from '../../pictures/uses'
import { isComposite } from '../../same'

/** A field that holds another record's id is named so, which lets a new kind or field come along unlisted. */
const isReference = (field: string): boolean =>
  field.endsWith('Id') && field !== 'sideId' && field !== 'zoneId'

export function referencesIn(value: unknown): string[] {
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

/**
 * The pictures that these records use, and the records that their descriptors say belong with them: histories, relations
 * and so on, with those records' pictures in turn. One that names a page which `isAtHand` denies stays behind.
 */
export function companionsOf(
  chosen: readonly CampaignRecord[],
  foreign: RecordSet,
  records: readonly CampaignRecord[],
  isAtHand: (pageId: string) => boolean,
): Set<CampaignRecord> {
  const namedBy = new Map<string, CampaignRecord[]>()
  for (const record of records) {
    // A log goes with its fight, which stays behind.
    if (ownerOf(record) === null || record.kind === 'log') continue
    const named = referencesIn(record).flatMap((id) => foreign.find(id) ?? [])
    if (!named.filter(hasPage).every(({ id }) => isAtHand(id))) continue
    const owner = foreign.find(ownerOf(record) ?? '')
    // A relation comes with either end, so long as the other is here already.
    const bringers = owner && hasPage(owner) ? named.filter(hasPage) : [owner]
    for (const { id } of bringers.filter((each) => each !== undefined)) {
      if (!namedBy.has(id)) namedBy.set(id, [])
      namedBy.get(id)?.push(record)
    }
  }
  const all = new Set(chosen)
  for (const record of all)
    for (const companion of [...picturesUsedBy(record, foreign), ...(namedBy.get(record.id) ?? [])])
      all.add(companion)
  for (const record of chosen) if (hasPage(record)) all.delete(record)
  return all
}
