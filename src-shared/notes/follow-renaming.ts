import { hasPage } from '../campaign/kinds'
import { sharedEnds } from '../campaign/record-index'
import type { CampaignReader, Change } from '../campaign/records'
import { refusalOf } from '../campaign/refusal'
import { backlinksTo } from './backlinks'
import { currentLabel, withLinksBound } from './binding'
import { replaceLinks, writeLink } from './links'
import { pageById, textsOf, withTexts, type PageRecord } from './pages'
import { folderOf } from './resolve'

/** Whether text was selected and replaced, where a keystroke only adds or only removes. */
function isTypedOver(before: string, after: string): boolean {
  const [head, tail] = sharedEnds(before, after)
  return head + tail < Math.min(before.length, after.length)
}

/**
 * Adds to a change the texts whose links it would lead astray. A link that finds its target by label alone is bound
 * before either end is renamed or moved, and a link to what is deleted takes its latest name.
 *
 * `retyping` has the ids of those whose names are half typed: “Inn” on the way to “Innkeeper” takes no link with it.
 */
export function withLinksFollowing(
  campaign: CampaignReader,
  change: Change,
  retyping: ReadonlySet<string> = new Set(),
): Change {
  const [renamed, moved] = [new Set<PageRecord>(), new Set<PageRecord>()]
  for (const after of change.put.filter(hasPage)) {
    const before = campaign.get(after.kind, after.id)
    if (!before) continue
    if (folderOf(before) !== folderOf(after)) moved.add(before)
    if ('alias' in before && 'alias' in after && before.alias !== after.alias) renamed.add(before)
    if (before.name !== after.name && (!retyping.has(after.id) || isTypedOver(before.name, after.name)))
      renamed.add(before)
  }
  const leaving = change.remove.flatMap((id) => pageById(campaign, id) ?? [])
  const affected = [...renamed, ...moved, ...leaving]
  if (affected.length === 0) return change

  const removed = new Set<string | null>(change.remove)
  function following(text: string, from: PageRecord): string {
    const isAtRisk = (target: PageRecord): boolean =>
      moved.has(from) || moved.has(target) || renamed.has(target)
    return replaceLinks(withLinksBound(text, campaign, from.id, isAtRisk), (link) =>
      removed.has(link.id) ? writeLink(currentLabel(link, campaign), link.id, link.words) : null,
    )
  }

  const put = new Map(change.put.map((record) => [record.id, record]))
  for (const stored of new Set(affected.flatMap((target) => [target, ...backlinksTo(target, campaign)]))) {
    const record = put.get(stored.id) ?? stored
    if (removed.has(stored.id) || !hasPage(record)) continue
    // A text that the change brings was written for the campaign as it will be.
    const texts = textsOf(stored)
    const rewritten = withTexts(record, (text, place) =>
      text === texts[place] ? following(text, stored) : text,
    )
    if (rewritten !== record && !refusalOf(campaign, [rewritten])) put.set(stored.id, rewritten)
  }
  return { ...change, put: [...put.values()] }
}
