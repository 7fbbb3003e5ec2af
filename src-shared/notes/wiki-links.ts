import type { CampaignReader } from '../campaign/records'
import { displayName } from '../rules/sheet'
import {
  keyOf,
  labelOf,
  likeliestReading,
  linksIn,
  nameIn,
  replaceLinks,
  allLinksIn,
  type Link,
} from './links'
import type { PageRecord } from './pages'
import { ownHeadingIn, readingFor, targetOf } from './resolve'

/** A link as a reader meets it. `![[Name]]` is an embed. */
export interface WikiLink extends Link {
  embed: boolean
}

export function wikiLinksIn(text: string, links: Link[] = linksIn(text)): WikiLink[] {
  return links.map((link) => {
    const embed = text[link.start - 1] === '!'
    // In a table the bar is written `\|`.
    return { ...link, label: link.label.replace(/\\$/, ''), start: link.start - Number(embed), embed }
  })
}

/** The words that the GM chose for a link. Obsidian repeats the name there, which is no choice. */
export function ownWords(link: Link): string {
  const words = link.words?.trim() ?? ''
  return words && [link.label, nameIn(link)].some((name) => keyOf(name) === keyOf(words)) ? '' : words
}

/** The heading within its target that a link leads to, or nothing. */
export const headingIn = ({ label }: Link, target: PageRecord): string =>
  ownHeadingIn(label, target) || (readingFor(label, target) ?? likeliestReading(label)).heading

/** The target's present name, or the name or alias as it was typed while that is still one of its own. */
export function shownName({ label }: Link, target: PageRecord): string {
  const typed = readingFor(label, target)?.name.trim()
  return ownHeadingIn(label, target) || (typed && typed !== labelOf(target) ? typed : displayName(target))
}

/** What the GM reads: a link's words, or else its target and heading. */
export function linkText(link: Link & { embed?: boolean }, campaign: CampaignReader): string {
  if (link.words?.trim() && !link.embed) return link.words.trim()
  const target = targetOf(link, campaign)
  if (target && ownHeadingIn(link.label, target)) return shownName(link, target)
  const [name, heading] = target
    ? [shownName(link, target), headingIn(link, target)]
    : [nameIn(link), likeliestReading(link.label).heading]
  return heading ? `${name} › ${heading}` : name
}

/** A text with each link as the GM reads it, for paper. */
export const withLinksInWords = (text: string, campaign: CampaignReader): string =>
  replaceLinks(text, (link) => linkText(link, campaign), allLinksIn(text))
