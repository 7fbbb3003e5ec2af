import { Lineage } from '../campaign/file/lineage'
import { covers, isSameStamp, joined, stampNamed, stampText, type Stamp } from '../campaign/file/stamp'
import type { CampaignRecord } from '../campaign/records'
import { fingerprintOf } from '../fingerprint'
import { outcomeOf, picturesInUse, settled, spareOwners } from './outcomes'
import { askAbout } from './questions'
import { hasSeen, stampIn, type FindBase, type Version } from './version'

export interface Merged {
  /** Each record that differed, as it is now, and the new questions. Undefined is deleted. */
  records: Map<string, CampaignRecord | undefined>
  lineage: Lineage
}

/**
 * Merges two versions of a campaign, of which the records `differing` are not the same. It does not matter which is
 * mine, and what the merge itself decides is stamped with a hash of the decision. So two computers that make the same
 * merge have made one and the same edit.
 */
export function mergeVersions(
  mine: Version,
  theirs: Version,
  differing: string[],
  findBase: FindBase,
  hashOf: (text: string) => string,
): Merged {
  const outcomes = new Map(differing.map((id) => [id, outcomeOf(id, mine, theirs, findBase)]))
  const decisions = new Map<string, Stamp>()
  function decide(about: string, ids: string[], content: unknown): string {
    const stamps = [mine, theirs].map((version) => stampText(stampIn(version, about))).sort()
    const hash = hashOf(JSON.stringify([about, stamps, fingerprintOf(content)]))
    for (const id of ids) decisions.set(id, { ...decisions.get(id), ...stampNamed(hash) })
    return hash
  }

  spareOwners(outcomes)
  for (const picture of [mine, theirs].flatMap((version) => picturesInUse(outcomes, version))) {
    outcomes.set(picture.id, settled(picture, [mine, theirs]))
    decide(picture.id, [picture.id], null)
  }
  const records: Merged['records'] = new Map()
  for (const { question, ids } of askAbout(outcomes)) {
    const hash = decide(question.about, ids, question)
    const id = `question-${hash.slice(0, 24)}`
    records.set(id, { ...question, id })
    decisions.set(id, stampNamed(hash))
  }
  for (const [id, { kept }] of outcomes) if (!records.has(id)) records.set(id, kept)
  return { records, lineage: mergeLineages(mine, theirs, records, decisions) }
}

function mergeLineages(
  mine: Version,
  theirs: Version,
  records: Merged['records'],
  decisions: Map<string, Stamp>,
): Lineage {
  const [a, b] = [mine.lineage, theirs.lineage]
  const origin = covers(b.seen, a.origin) && !covers(a.seen, b.origin) ? b.origin : a.origin
  function stampOf(id: string): Stamp {
    const [own, other, decision] = [stampIn(mine, id), stampIn(theirs, id), decisions.get(id)]
    if (decision) return joined([own, other, decision])
    if (hasSeen(mine, theirs, id)) return own
    return hasSeen(theirs, mine, id) ? other : joined([own, other])
  }
  const stamps: [string, Stamp][] = []
  for (const id of new Set([
    ...mine.byId.keys(),
    ...a.stamps.keys(),
    ...b.stamps.keys(),
    ...records.keys(),
  ])) {
    const exists = records.has(id) ? records.get(id) !== undefined : mine.byId.has(id)
    const stamp = stampOf(id)
    if (!isSameStamp(stamp, exists ? origin : {})) stamps.push([id, stamp])
  }
  return new Lineage({ id: b.id, origin, stamps, seen: joined([a.seen, b.seen, ...decisions.values()]) })
}
