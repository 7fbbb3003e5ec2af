import { newNote, type Note } from '@shared/campaign/note'
import { LIMITS } from '@shared/limits'
import { bindLinks, editableBody, withLatestLabels, type LinkTarget } from '@shared/notes/links'
import { copyName } from '@shared/numbered-name'
import { withCommas } from '@shared/numbers'
import { packOf } from '@shared/print/pack'
import { displayName } from '@shared/rules/sheet'
import { campaign } from '../state/campaign'
import { commit, update } from '../state/commit'
import { notify } from '../state/notices'
import { openPanel } from '../state/panels'
import { newId } from '../state/random'
import { openNote, openRecord } from '../state/view'

function addNote(label: string, note: Note, also: Note[] = []): void {
  if (commit(label, { put: [note, ...also] })) openNote(note.id)
}

export function createNote(): void {
  addNote('create a note', newNote(newId()))
}

/** Makes the note that a link in `from` is waiting for, and binds the link to it. */
export function createLinkedNote(from: Note, name: string): void {
  const note = newNote(newId(), { name: name.trim() })
  const body = bindLinks(editableBody(from.body, campaign), campaign, from.body, note)
  addNote(`create ${displayName(note)}`, note, body.length > LIMITS.textLength ? [] : [{ ...from, body }])
}

export function duplicateNote(note: Note): void {
  const name = copyName(displayName(note))
  addNote(`duplicate ${displayName(note)}`, { ...note, id: newId(), name })
}

export function deleteNote(note: Note): void {
  commit(`delete ${displayName(note)}`, { put: withLatestLabels(campaign, [note]), remove: [note.id] })
  notify(`Deleted ${displayName(note)}. Undo brings it back.`)
}

export function printNote(note: Note): void {
  openPanel('print', { subject: packOf(note, campaign) })
}

/** Stores what the GM typed, with its links bound to their targets. */
export function writeNote(note: Note, text: string, picked?: LinkTarget): void {
  const body = bindLinks(text, campaign, note.body, picked)
  if (body.length > LIMITS.textLength) {
    const most = withCommas(LIMITS.textLength)
    return notify(`A note holds at most ${most} characters, links included. Go on in a new note.`, 'warning')
  }
  update('note', note.id, `edit ${displayName(note)}`, (draft) => void (draft.body = body), {
    merge: `${note.id}-body`,
  })
}

export const openTarget = ({ kind, id }: LinkTarget): void => openRecord(kind, id)
