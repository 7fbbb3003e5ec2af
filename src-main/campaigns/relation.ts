import { covers, joined, stampNamed, stampText, type Stamp } from '@shared/campaign/file/stamp'
import { KINDS, SOLE_KINDS } from '@shared/campaign/kinds'
import { isSame } from '@shared/same'
import { hashOf } from '../files/atomic-file'
import type { Validated } from './read-file'
import { recordIn, type RecordLines } from './record-lines'

/** The ids of the records that are not the same in both. */
export function differingIds(mine: RecordLines, theirs: RecordLines): string[] {
  const ids = [...theirs.byId.keys()].filter((id) => !mine.byId.has(id))
  for (const [id, own] of mine.byId) {
    const other = theirs.byId.get(id)
    if (!other || !(own.utf8.equals(other.utf8) || isSame(recordIn(own), recordIn(other)))) ids.push(id)
  }
  return ids
}

/** The edits that a file includes, one by hand among them. */
export function editsIn({ lines, descent, hash }: Validated): Stamp {
  return descent === 'edited' ? joined([lines.lineage.seen, stampNamed(hash)]) : lines.lineage.seen
}

/** Short enough for the journal to note of every file that is written. */
export const digestOf = (edits: Stamp): string => hashOf(stampText(edits)).slice(0, 16)

/** Whether it holds nothing new, and lacks something that the campaign has. */
export function isOlder(theirs: Validated, mine: RecordLines): boolean {
  const [own, other] = [mine.lineage.seen, editsIn(theirs)]
  if (!covers(own, other) || covers(other, own)) return false
  return differingIds(mine, theirs.lines).some((id) => {
    const entry = mine.byId.get(id) ?? theirs.lines.byId.get(id)
    return entry && KINDS[entry.kind].undoable
  })
}

/** Whether the two share neither a past nor a record. */
export function isAnotherCampaign({ lines }: Validated, mine: RecordLines): boolean {
  if (Object.keys(lines.lineage.seen).some((writer) => writer in mine.lineage.seen)) return false
  return ![...lines.byId.values()].some(({ id, kind }) => !SOLE_KINDS.includes(kind) && mine.byId.has(id))
}
