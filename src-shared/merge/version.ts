import type { Lineage } from '../campaign/file/lineage'
import { covers, isSameStamp, type Stamp } from '../campaign/file/stamp'
import type { CampaignRecord } from '../campaign/records'
import { isSame } from '../same'

/** A whole campaign, as one computer or one file has it. */
export interface Version {
  lineage: Lineage
  byId: ReadonlyMap<string, unknown>
  find(id: string): CampaignRecord | undefined
}

/** A record as it was when it had this stamp, where this computer still has that. */
export type FindBase = (id: string, stamp: Stamp) => CampaignRecord | undefined

export const stampIn = ({ lineage, byId }: Version, id: string): Stamp => lineage.stampOf(id, byId.has(id))

/** Whether `version` includes every edit that `other` has made to this record. */
export const hasSeen = (version: Version, other: Version, id: string): boolean =>
  covers(version.lineage.seen, stampIn(other, id))

/** Stamps, as `by`, each record of a file edited by hand that may not be what its stamp says. */
export function noteEditsByHand(
  mine: Version,
  theirs: Version,
  differing: string[],
  findBase: FindBase,
  by: Stamp,
): void {
  const { lineage } = theirs
  const existed = (id: string): boolean => theirs.byId.has(id) || covers(stampIn(mine, id), lineage.origin)
  const edited = differing.filter((id) => {
    if (!existed(id) && !lineage.stamps.has(id)) return false
    const stamp = lineage.stampOf(id, true)
    const written = isSameStamp(stamp, stampIn(mine, id)) ? mine.find(id) : findBase(id, stamp)
    // A deletion leaves no base. With none, a record that is absent under an older stamp was absent when written.
    if (!written && !theirs.byId.has(id)) return !hasSeen(mine, theirs, id)
    return !isSame(written, theirs.find(id))
  })
  lineage.noteEdit(by, edited, existed)
}
