import { hasPage } from '../campaign/kinds'
import type { Note } from '../campaign/note'
import type { CampaignReader, Change } from '../campaign/records'
import { LIMITS } from '../limits'
import { backlinksTo, sharedEnds, withLinksBound, type LinkTarget } from './links'

/** Whether text was selected and replaced, where a keystroke only adds or only removes. */
function isTypedOver(before: string, after: string): boolean {
  const [head, tail] = sharedEnds(before, after)
  return head + tail < Math.min(before.length, after.length)
}

/**
 * A link written before its target was made finds it by name alone. This adds to a change the notes in which such
 * links must be bound, because the change takes that name away.
 *
 * `retyping` has the ids of those whose names are half typed: “Inn” on the way to “Innkeeper” takes no link with it.
 */
export function withLinksFollowing(
  campaign: CampaignReader,
  change: Change,
  retyping: ReadonlySet<string> = new Set(),
): Change {
  const renamed = change.put.filter(hasPage).flatMap(({ kind, id, name }): LinkTarget[] => {
    const before = campaign.get(kind, id)
    if (!before || before.name === name) return []
    return !retyping.has(id) || isTypedOver(before.name, name) ? [before] : []
  })
  if (renamed.length === 0) return change
  const ids = new Set(renamed.map(({ id }) => id))
  const changed = new Set([...change.remove, ...change.put.map(({ id }) => id)])
  const mentioning = new Set(renamed.flatMap((target) => backlinksTo(target, campaign)))
  const notes = [...mentioning].flatMap((note): Note[] => {
    const body = changed.has(note.id) ? note.body : withLinksBound(note.body, campaign, ids)
    return body === note.body || body.length > LIMITS.textLength ? [] : [{ ...note, body }]
  })
  return { ...change, put: [...change.put, ...notes] }
}
