import { NOTE_CATEGORIES, type Note, type NoteCategory } from '../campaign/note'
import { fold } from '../fold'
import { search } from '../library/search'
import { replaceLinks } from './links'

export interface Shelf {
  category: NoteCategory
  notes: Note[]
}

const texts = new WeakMap<Note, string>()

function textOf(note: Note): string {
  const text = texts.get(note) ?? fold(`${note.name} ${replaceLinks(note.body, (link) => link.label)}`)
  texts.set(note, text)
  return text
}

/** Numbers in names count as numbers, so that night 2 comes before night 10. */
const byName = new Intl.Collator('en', { numeric: true })

/** The notes that match a search, by category and then by name; recaps come newest first. */
export function shelve(notes: readonly Note[], query: string): Shelf[] {
  const found = new Set(search(notes, query, textOf))
  return NOTE_CATEGORIES.flatMap((category) => {
    const shelf = notes.filter((note) => note.category === category && found.has(note))
    if (category === 'recap') shelf.reverse()
    else shelf.sort((one, other) => byName.compare(one.name, other.name))
    return shelf.length > 0 ? { category, notes: shelf } : []
  })
}
