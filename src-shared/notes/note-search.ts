import { PAGE_KINDS } from '../campaign/kinds'
import type { Note } from '../campaign/note'
import type { CampaignReader } from '../campaign/records'
import { search, type Details } from '../library/search'
import { WordIndex } from '../library/words'
import { linksIn, replaceLinks, type Link } from './links'
import { pageById } from './pages'

interface Indexed {
  own: WordIndex
  links: Link[]
  /** The names that its links had when it was last searched. They can change while the note does not. */
  linked?: { names: string; index: WordIndex }
}

const indexed = new WeakMap<Note, Indexed>()

const nameOf = ({ id, label }: Link, campaign?: CampaignReader): string =>
  (campaign && pageById(campaign, id))?.name ?? label

/** Each version of a note is read once. Calling this ahead of a search spares the first keystroke that work. */
export function indexesOfNote(note: Note, campaign?: CampaignReader): WordIndex[] {
  const entry = indexed.get(note) ?? {
    own: new WordIndex(`${note.name} ${replaceLinks(note.body, ({ words }) => ` ${words ?? ''} `)}`),
    links: linksIn(note.body),
  }
  indexed.set(note, entry)
  const names = entry.links.map((link) => nameOf(link, campaign)).join(' ')
  if (entry.linked?.names !== names) entry.linked = { names, index: new WordIndex(names) }
  return [entry.own, entry.linked.index]
}

let latest: { lists: unknown[]; details: Details<Note> } | undefined

/** The same function for as long as no link's target can have been renamed, so that earlier searches stay good. */
function detailsIn(campaign?: CampaignReader): Details<Note> {
  const lists = PAGE_KINDS.map((kind) => campaign?.all(kind))
  if (latest?.lists.every((list, at) => list === lists[at])) return latest.details
  const known = new WeakMap<Note, WordIndex[]>()
  const details = (note: Note): WordIndex[] => {
    let indexes = known.get(note)
    if (!indexes) known.set(note, (indexes = indexesOfNote(note, campaign)))
    return indexes
  }
  latest = { lists, details }
  return details
}

/** Matches in the title first. Pass the same list from one keystroke to the next, and only what still matched is looked at. */
export function searchNotes(
  notes: readonly Note[],
  query: string,
  campaign?: CampaignReader,
): readonly Note[] {
  return search(notes, query, detailsIn(campaign))
}

/** A note's text for an excerpt: its links by name, and without the commonest marks of Markdown. */
export function plainTextOf(note: Note, campaign: CampaignReader): string {
  return replaceLinks(note.body, (link) => link.words ?? nameOf(link, campaign)).replace(
    /^[ \t#>-]+|[*`]|==|~~/gm,
    '',
  )
}
