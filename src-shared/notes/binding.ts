import { sharedEnds } from '../campaign/record-index'
import type { CampaignReader } from '../campaign/records'
import { joinFolders } from './folders'
import {
  allLinksIn,
  keyOf,
  labelOf,
  likeliestReading,
  linksIn,
  replaceLinks,
  writeLink,
  type Link,
} from './links'
import { pageById, withTexts, type PageRecord } from './pages'
import { fitsPath, folderOf, readingFor, targetByLabel } from './resolve'

// Between a text as it is stored, with ids in its links, and as the GM edits it.

function isCurrent(label: string, target: PageRecord): boolean {
  const reading = readingFor(label, target)
  return reading !== undefined && fitsPath(target, reading.path)
}

/** The label as it was typed, for as long as that names the target. After that, with its present name and folder. */
export function currentLabel({ id, label }: Link, campaign: CampaignReader): string {
  const target = pageById(campaign, id)
  if (!target || isCurrent(label, target)) return id === null ? label : label.replaceAll('|', '/')
  const reading = readingFor(label, target)
  const { path, rest } = reading ?? likeliestReading(label)
  const folder = path && joinFolders(folderOf(target))
  return `${folder && `${labelOf({ name: folder })}/`}${reading?.name ?? labelOf(target)}${rest}`
}

/** A text as the GM edits it: `[[Current name]]`, with no ids. */
export function editableBody(body: string, campaign: CampaignReader): string {
  return replaceLinks(body, (link) => writeLink(currentLabel(link, campaign), null, link.words))
}

/** A record for a format that has no ids. */
export const withEditableTexts = <R extends PageRecord>(record: R, campaign: CampaignReader): R =>
  withTexts(record, (text) => editableBody(text, campaign))

/** A link to someone secret who has been deleted stays theirs, so that it never reads as their name. */
function isForgotten(campaign: CampaignReader, id: string): boolean {
  return !pageById(campaign, id) && !campaign.all('secret-name').some(({ characterId }) => characterId === id)
}

/** A text in which the links that find a wanted record by their label alone hold its id. */
export function withLinksBound(
  body: string,
  campaign: CampaignReader,
  fromId: string,
  isWanted: (target: PageRecord) => boolean,
): string {
  const bind = ({ start, label, id, words }: Link): string | null => {
    const target = (id === null || isForgotten(campaign, id)) && targetByLabel({ label, fromId }, campaign)
    if (!target || !isWanted(target) || !readingFor(label, target)) return null
    if (body.startsWith('[[', start)) return writeLink(label, target.id, words)
    // `[words](Name.md)` has no room for an id, so it takes the other spelling.
    const isInTable = /^[\s>]*\|/.test(body.slice(body.lastIndexOf('\n', start) + 1, start))
    const bar = words && isInTable ? '\\' : ''
    return writeLink(labelOf({ name: label }) + bar, target.id, words || undefined)
  }
  return replaceLinks(body, bind, allLinksIn(body))
}

/**
 * The text to store for what was edited. Links that the edit left alone keep their targets from `previous`, even where
 * two share a name; new ones go to `picked` if it is theirs, and otherwise where their labels lead from `fromId`.
 */
export function bindLinks(
  text: string,
  campaign: CampaignReader,
  previous = '',
  { picked, fromId }: { picked?: PageRecord; fromId?: string } = {},
): string {
  const shown = editableBody(previous, campaign)
  const stored = linksIn(previous)
  const [head, tail] = sharedEnds(shown, text)
  const kept = new Map<number, string>()
  const known = new Map<string, string>()
  const pickedFor = (label: string): string | undefined =>
    picked && isCurrent(label, picked) ? picked.id : undefined
  linksIn(shown).forEach(({ start, end, label }, index) => {
    const id = stored[index]?.id
    // The GM has just made or picked a new target for a link that had lost its own.
    if (!id || (pickedFor(label) && isForgotten(campaign, id))) return
    known.set(keyOf(label), id)
    if (end <= head) kept.set(start, id)
    else if (start >= shown.length - tail) kept.set(start + text.length - shown.length, id)
  })
  // A bound link with the wrong folder would be put right under the GM's caret.
  const named = (label: string): string | undefined => {
    const target = targetByLabel({ label, fromId }, campaign)
    return target && isCurrent(label, target) ? target.id : undefined
  }
  return replaceLinks(text, ({ start, label, id, words }) =>
    writeLink(
      label,
      id ?? kept.get(start) ?? pickedFor(label) ?? known.get(keyOf(label)) ?? named(label),
      words,
    ),
  )
}
