import { NOTE_CATEGORIES, type Note, type NoteCategory } from '../campaign/note'
import type { CampaignReader } from '../campaign/records'
import { fold } from '../fold'
import { search } from '../library/search'
import { linksIn, replaceLinks, targetById, type Link } from './links'

export interface Shelf {
  category: NoteCategory
  notes: Note[]
}

const parsed = new WeakMap<Note, { text: string; links: Link[] }>()

/** With the names that its links have now, which can change while the note does not. */
function textOf(note: Note, campaign?: CampaignReader): string {
  const { text, links } = parsed.get(note) ?? {
    text: fold(`${note.name} ${replaceLinks(note.body, ({ words }) => words ?? '')}`),
    links: linksIn(note.body),
  }
  parsed.set(note, { text, links })
  const names = links.map(({ id, label }) => (campaign && targetById(campaign, id))?.name ?? label)
  return `${text} ${fold(names.join(' '))}`
}

export function searchNotes(
  notes: readonly Note[],
  query: string,
  campaign?: CampaignReader,
): readonly Note[] {
  return search(notes, query, (note) => textOf(note, campaign))
}

/** Numbers in names count as numbers, so that night 2 comes before night 10. */
const byName = new Intl.Collator('en', { numeric: true })

/** The notes that match a search, by category and then by name; recaps come newest first. */
export function shelve(notes: readonly Note[], query: string, campaign?: CampaignReader): Shelf[] {
  const found = new Set(searchNotes(notes, query, campaign))
  return NOTE_CATEGORIES.flatMap((category) => {
    const shelf = notes.filter((note) => note.category === category && found.has(note))
    if (category === 'recap') shelf.reverse()
    else shelf.sort((one, other) => byName.compare(one.name, other.name))
    return shelf.length > 0 ? { category, notes: shelf } : []
  })
}
