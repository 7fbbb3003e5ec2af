import { isListed, KINDS, mentionOf, ownerOf } from '@shared/campaign/kinds'
import type { MergedStep } from '@shared/ipc/campaign-calls'
import { counted, firstFew } from '@shared/numbers'
import type { RecordLines } from './record-lines'

const MOST_NAMED = 3

/** What a merge did, such as `Changed Ana and Bo. Added Cy.` Empty where it did nothing that the GM would notice. */
export function mergeNews(steps: MergedStep[], campaign: RecordLines): string {
  const named = {
    Changed: new Map<string, string>(),
    Added: new Map<string, string>(),
    Removed: new Map<string, string>(),
  }
  const ids = new Set(steps.map(({ id }) => id))
  let others = 0
  for (const { id, before, after } of steps) {
    const record = after ?? before
    if (!record || record.kind === 'question') continue
    const ownerId = ownerOf(record)
    const owner = ownerId === null || ids.has(ownerId) ? undefined : campaign.find(ownerId)
    if (isListed(record.kind))
      named[!before ? 'Added' : after ? 'Changed' : 'Removed'].set(id, mentionOf(record))
    else if (owner) named.Changed.set(owner.id, mentionOf(owner))
    else if (!KINDS[record.kind].owner) others++
  }
  const sentences = Object.entries(named).flatMap(([verb, names]) =>
    names.size > 0 ? `${verb} ${firstFew([...names.values()], MOST_NAMED)}.` : [],
  )
  return sentences.join(' ') || (others > 0 ? `Changed ${counted(others, 'small thing')}.` : '')
}
