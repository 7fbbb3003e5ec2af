import type { CampaignReader } from '../campaign/records'
import { displayName } from '../rules/sheet'
import { keyOf, labelOf, linksIn, targetById, targetOf, type Link, type LinkTarget } from './links'

/** A link as a reader meets it. `![[Name]]` is an embed. */
export interface WikiLink extends Link {
  embed: boolean
}

export function wikiLinksIn(text: string): WikiLink[] {
  return linksIn(text).map((link) => {
    const embed = text[link.start - 1] === '!'
    // In a table the bar is written `\|`.
    return { ...link, label: link.label.replace(/\\$/, ''), start: link.start - Number(embed), embed }
  })
}

/** The name in `Folder/Name.md#Heading`. */
export const nameIn = ({ label }: Link): string =>
  label.replace(/#.*/, '').replace(/.*\//, '').replace(/\.md$/i, '').trim() || label

export const linkTarget = (link: Link, campaign: CampaignReader): LinkTarget | undefined =>
  targetOf(link, campaign) ?? targetOf({ ...link, label: nameIn(link) }, campaign)

/** The words that the GM chose for a link. Obsidian repeats the name there, which is no choice. */
export function ownWords(link: Link): string {
  const words = link.words?.trim() ?? ''
  return words && [link.label, nameIn(link)].some((name) => keyOf(name) === keyOf(words)) ? '' : words
}

/** What the GM reads: a link's words, or its target's present name, spelt as typed while that is still its name. */
export function linkText(link: WikiLink, campaign: CampaignReader): string {
  if (link.words?.trim() && !link.embed) return link.words.trim()
  const target = targetById(campaign, link.id)
  if (!target) return targetOf(link, campaign) ? link.label : link.label.replace(/(?<=\S)#(?=\S)/, ' › ')
  const isRespelt = keyOf(target.name) === keyOf(link.label) && labelOf(target) !== link.label
  return isRespelt ? link.label : displayName(target)
}
