import { NOTE_CATEGORIES, type Note, type NoteCategory } from '../campaign/note'
import type { CampaignReader } from '../campaign/records'
import { compareNames } from '../library/sorting'
import { searchNotes } from './note-search'

export interface Shelf {
  category: NoteCategory
  notes: Note[]
}

/** The notes that match a search, by category and then by name; recaps come newest first. */
export function shelve(notes: readonly Note[], query: string, campaign?: CampaignReader): Shelf[] {
  const found = new Set(searchNotes(notes, query, campaign))
  return NOTE_CATEGORIES.flatMap((category) => {
    const shelf = notes.filter((note) => note.category === category && found.has(note))
    if (category === 'recap') shelf.reverse()
    else shelf.sort((one, other) => compareNames(one.name, other.name))
    return shelf.length > 0 ? { category, notes: shelf } : []
  })
}
