import { PAGE_KINDS, type PageKind } from '../campaign/kinds'
import { recordIndex } from '../campaign/record-index'
import type { CampaignReader } from '../campaign/records'
import { allLinksIn, imageLinksIn, keyOf, readingsOf, type Link } from './links'
import { byName, pageLists, textsOf, type PageRecord } from './pages'
import { nameKeysOf, pictureFor, targetOf } from './resolve'

interface IndexedLink extends Link {
  /** Its id, and every name that its label could be giving. */
  keys: string[]
}

/** A name's key never holds a bar. */
const idKey = (id: string): string => `|${id}`

const read = new WeakMap<PageRecord, IndexedLink[]>()

/** The links in all of a record's texts. */
export function linksOf(record: PageRecord): readonly IndexedLink[] {
  const known = read.get(record)
  if (known) return known
  const links = textsOf(record)
    .flatMap(allLinksIn)
    .map((link) => {
      const names = readingsOf(link.label).map(({ name }) => keyOf(name))
      return { ...link, fromId: record.id, keys: link.id === null ? names : [idKey(link.id), ...names] }
    })
  if (links.length > 0) read.set(record, links)
  return links
}

const findLinking = recordIndex<PageKind>((record) => linksOf(record).flatMap(({ keys }) => keys))

/** The other records whose texts link to this one: notes first, and each kind by name. */
export function backlinksTo(target: PageRecord, campaign: CampaignReader): PageRecord[] {
  const keys = [idKey(target.id), ...nameKeysOf(target)]
  const candidates = PAGE_KINDS.toReversed().flatMap((kind) =>
    keys.flatMap((key) => findLinking(campaign, kind, key)).sort(byName),
  )
  const leadsThere = (link: IndexedLink): boolean =>
    link.keys.some((key) => keys.includes(key)) && targetOf(link, campaign)?.id === target.id
  return [...new Set(candidates)].filter((each) => each.id !== target.id && linksOf(each).some(leadsThere))
}

/** The other records that this one's texts link to, once each. */
export function linkedFrom(record: PageRecord, campaign: CampaignReader): PageRecord[] {
  const targets = linksOf(record).flatMap((link) => targetOf(link, campaign) ?? [])
  return [...new Set(targets)].filter(({ id }) => id !== record.id)
}

export interface BrokenLink {
  from: PageRecord
  link: Link
}

/** How many links the campaign's texts have, and those of them that lead to no page and no picture. */
export function checkLinks(campaign: CampaignReader): { links: number; broken: BrokenLink[] } {
  const all = pageLists(campaign)
    .flat()
    .flatMap((from) => {
      const images = textsOf(from)
        .flatMap(imageLinksIn)
        .map((link) => ({ ...link, fromId: from.id }))
      return [...linksOf(from), ...images].map((link) => ({ from, link }))
    })
  const broken = all.filter(({ link }) => !targetOf(link, campaign) && !pictureFor(link, campaign))
  return { links: all.length, broken }
}
