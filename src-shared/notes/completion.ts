import { PAGE_KINDS } from '../campaign/kinds'
import type { CampaignReader } from '../campaign/records'
import { searchByName } from '../library/search'
import { LIMITS } from '../limits'
import type { PageRecord } from './pages'

/** A link being typed. A completion replaces `start` to `end`, brackets and all. */
export interface OpenLink {
  start: number
  end: number
  query: string
  /** The link's other words with their bar, which a completion keeps. */
  tail?: string
}

export function openLinkAt(text: string, caret: number): OpenLink | null {
  const typed = /\[\[([^[\]|\n]*)$/.exec(text.slice(Math.max(0, caret - LIMITS.nameLength), caret))
  if (!typed) return null
  const rest = /^[^[\]\n]*\]\]/.exec(text.slice(caret, caret + LIMITS.nameLength))?.[0] ?? ''
  const tail = /\|.*(?=\]\])/.exec(rest)?.[0]
  return { start: caret - typed[0].length, end: caret + rest.length, query: typed[1] ?? '', tail }
}

export function linkSuggestions(campaign: CampaignReader, query: string, limit: number): PageRecord[] {
  const best = PAGE_KINDS.flatMap((kind) => searchByName<PageRecord>(campaign.all(kind), query, limit))
  return searchByName(best, query, limit)
}
