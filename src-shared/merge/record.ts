import { KINDS, withoutChoices } from '../campaign/kinds'
import type { Merging, Place } from '../campaign/merging'
import { recordSchema, type CampaignRecord } from '../campaign/records'
import { isSame } from '../same'
import { mergeFields, UNKNOWN, type BothWays } from './values'

type Fields = Record<string, unknown>

const mergingOf = ({ kind }: CampaignRecord): Merging<Fields> =>
  (KINDS[kind].merging ?? {}) as Merging<Fields>

export const fieldOf = (record: CampaignRecord, field: string): unknown => (record as Fields)[field]

export const neverAsks = (record: CampaignRecord): boolean =>
  !KINDS[record.kind].undoable || mergingOf(record).neverAsks === true

/** Choosing a target on one computer is not playing on. */
export const isUnchanged = (base: CampaignRecord | undefined, record: CampaignRecord): boolean =>
  base !== undefined && isSame(withoutChoices(base), withoutChoices(record))

/** Both results are valid. Where edits that are each sound make an unsound record together, the two clash whole. */
export function mergeRecord(
  base: CampaignRecord | undefined,
  first: CampaignRecord,
  second: CampaignRecord,
): BothWays<CampaignRecord> {
  if (isUnchanged(base, second)) return [first, first]
  if (isUnchanged(base, first)) return [second, second]
  if (first.kind !== second.kind) return [first, second]
  const [a, b] = mergeFields(base ?? UNKNOWN, first, second, mergingOf(first).units).map(
    (merged) => recordSchema.safeParse(merged).data,
  )
  return a && b ? [a, b] : [first, second]
}

export const companionsOf = (record: CampaignRecord): Place[] =>
  mergingOf(record).companions?.of(record) ?? []

/** The places that go with the way in which two versions of a record differ. */
export function companionsOfClash(first: CampaignRecord, second: CampaignRecord): Place[] {
  const { companions, units = [] } = mergingOf(first)
  if (!companions) return []
  const fields = units.find((unit) => unit.includes(companions.field)) ?? [companions.field]
  if (fields.every((field) => isSame(fieldOf(first, field), fieldOf(second, field)))) return []
  const places = [...companionsOf(first), ...companionsOf(second)]
  return [...new Map(places.map((place) => [place.id, place])).values()]
}
