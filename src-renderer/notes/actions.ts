import type { Note } from '@shared/campaign/note'
import { withList } from '@shared/notes/properties'
import { noteFromTemplate } from '@shared/notes/templates'
import { copyName } from '@shared/numbered-name'
import { packOf } from '@shared/print/pack'
import { displayName } from '@shared/rules/sheet'
import { campaign } from '../state/campaign'
import { commit, update } from '../state/commit'
import { notify } from '../state/notices'
import { openPanel } from '../state/panels'
import { newId } from '../state/random'
import type { MenuEntry } from '../ui/Menu'
import { addNote } from './create-note'

export function createFromTemplate(template: Note): void {
  addNote(`create a note from ${displayName(template)}`, noteFromTemplate(newId(), template))
}

function duplicateNote(note: Note): void {
  const copy = { name: copyName(displayName(note)), body: withList(note.body, 'aliases', []), known: false }
  addNote(`duplicate ${displayName(note)}`, { ...note, ...copy, id: newId() })
}

function deleteNote(note: Note): void {
  commit(`delete ${displayName(note)}`, { remove: [note.id] })
  notify(`Deleted ${displayName(note)}. Undo brings it back.`)
}

export function printNote(note: Note): void {
  openPanel('print', { subject: packOf(note, campaign) })
}

export function editNote({ id }: Note, label: string, fields: Partial<Note>, merge?: string): void {
  update('note', id, label, (draft) => void Object.assign(draft, fields), { merge })
}

/** Any note but a handout can be shown only once it is known, so this says that it is. */
export function showNote(note: Note): void {
  if (note.category !== 'handout')
    editNote(note, `let the players know ${displayName(note)}`, { known: true })
  openPanel('player', { handoutId: note.id })
}

export const noteMenu = (note: Note): MenuEntry[] => [
  { text: 'New note from this one', run: () => createFromTemplate(note) },
  { text: 'Duplicate', run: () => duplicateNote(note) },
  { text: 'Print…', run: () => printNote(note) },
  { text: 'Show to the players', run: () => showNote(note) },
  { text: 'Delete', run: () => deleteNote(note), danger: true },
]
