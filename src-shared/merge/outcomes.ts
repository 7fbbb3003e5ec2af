import { common, latestTime } from '../campaign/file/stamp'
import { KINDS, ownerOf } from '../campaign/kinds'
import { RecordSet } from '../campaign/record-set'
import type { CampaignRecord } from '../campaign/records'
import { fingerprintOf } from '../fingerprint'
import { picturesUsedBy } from '../pictures/uses'
import { isSame } from '../same'
import { isUnchanged, mergeRecord, neverAsks } from './record'
import { hasSeen, stampIn, type FindBase, type Version } from './version'

/** What becomes of one record. Where `kept` and `other` differ, the GM is asked. Undefined is deleted. */
export interface Outcome {
  kept: CampaignRecord | undefined
  other: CampaignRecord | undefined
  /** The versions that they lean to. */
  sides: [kept: Version, other: Version]
}

export const isClash = ({ kept, other }: Outcome): boolean => !isSame(kept, other)

export const settled = (record: CampaignRecord | undefined, sides: Outcome['sides']): Outcome => ({
  kept: record,
  other: record,
  sides,
})

/** The same order on every computer: a record before its deletion, and then the later edit, which is the one in play. */
function inOrder(id: string, mine: Version, theirs: Version): Outcome['sides'] {
  const lead = (measure: (version: Version) => number): number => measure(mine) - measure(theirs)
  const mineLeads =
    lead(({ byId }) => Number(byId.has(id))) ||
    lead((version) => latestTime(stampIn(version, id)) ?? 0) ||
    lead((version) => fingerprintOf(version.find(id) ?? null))
  return mineLeads > 0 ? [mine, theirs] : [theirs, mine]
}

/** For a record that differs between the two. */
export function outcomeOf(id: string, mine: Version, theirs: Version, findBase: FindBase): Outcome {
  const [iSaw, theySaw] = [hasSeen(mine, theirs, id), hasSeen(theirs, mine, id)]
  if (iSaw && !theySaw) return settled(mine.find(id), [mine, theirs])
  if (theySaw && !iSaw) return settled(theirs.find(id), [theirs, mine])

  const sides = inOrder(id, mine, theirs)
  const [first, second] = [sides[0].find(id), sides[1].find(id)]
  // A deletion whose stamp has been dropped.
  const isLongDeleted = iSaw && !second && !sides[1].lineage.stamps.has(id)
  if (!first || isLongDeleted) return settled(undefined, sides)
  // An older base would take an edit that was since reversed for no edit, so only the very last in common will do.
  const base = iSaw ? undefined : findBase(id, common(stampIn(mine, id), stampIn(theirs, id)))
  if (!second && isUnchanged(base, first)) return settled(undefined, sides)
  if (neverAsks(first)) return settled(first, sides)
  const [kept, other] = second ? mergeRecord(base, first, second) : [first, undefined]
  return { kept, other, sides }
}

/** The record that this one is deleted with. */
export const deletedWith = (record: CampaignRecord): string | null =>
  KINDS[record.kind].outlastsRestore ? null : ownerOf(record)

/** Adding a line to a character's history edits the character, so it clashes with their deletion. */
export function spareOwners(outcomes: Map<string, Outcome>): void {
  for (const [id, { kept, sides }] of outcomes) {
    const ownerId = kept && deletedWith(kept)
    const outcome = ownerId ? outcomes.get(ownerId) : undefined
    if (!ownerId || !outcome || outcome.kept) continue
    const [keeper, deleter] = sides
    const owner = keeper.find(ownerId)
    if (owner && !hasSeen(deleter, keeper, id))
      outcomes.set(ownerId, { kept: owner, other: undefined, sides })
  }
}

/** The portraits that one side has removed as unused, and that the other's records, or its Undo, still need. */
function portraitsInUse(outcomes: Map<string, Outcome>, version: Version): CampaignRecord[] {
  const records = [...outcomes.keys()].flatMap((id) => version.find(id) ?? [])
  const removed = records.filter(({ kind, id }) => !KINDS[kind].undoable && !outcomes.get(id)?.kept)
  if (removed.length === 0) return []
  const text = JSON.stringify(records.filter(({ kind }) => KINDS[kind].undoable))
  return removed.filter(({ id }) => text.includes(id))
}

/** The pictures and portraits that one side has removed as unused, while the other has begun to use them. */
export function picturesInUse(outcomes: Map<string, Outcome>, version: Version): CampaignRecord[] {
  const removed = new RecordSet(
    [...outcomes].flatMap(([id, { kept }]) => (kept ? [] : (version.find(id) ?? []))),
  )
  const users = [...outcomes.values()].flatMap(({ kept, other }) => [kept ?? [], other ?? []].flat())
  const pictures = new Set(users.flatMap((record) => [...picturesUsedBy(record, removed)]))
  return [...pictures, ...portraitsInUse(outcomes, version)]
}
