import { newNote, type Note } from '@shared/campaign/note'
import { commit } from '../state/commit'
import { newId } from '../state/random'
import { openNote } from '../state/view'
import { clearFilters } from './browsing'

// Apart from the other actions, since the shell needs it at launch and they bring the YAML parser.

let lastMadeId: string | undefined

/** Whether it is the latest that the GM made, and still waits for a name. */
export const isJustMade = ({ id, name }: Note): boolean => id === lastMadeId && !name

export function addNote(label: string, note: Note): void {
  if (!commit(label, { put: [note] })) return
  lastMadeId = note.id
  clearFilters()
  openNote(note.id)
}

export function createNote(fields: Partial<Note> = {}): void {
  addNote('create a note', newNote(newId(), fields))
}
