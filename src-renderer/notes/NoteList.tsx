import type { Note, NoteCategory } from '@shared/campaign/note'
import { CATEGORY_NAMES } from '@shared/notes/categories'
import type { Shelf } from '@shared/notes/shelves'
import { displayName } from '@shared/rules/sheet'
import { useState, type KeyboardEvent, type ReactNode } from 'react'
import { openNote } from '../state/view'
import { useContextMenu, type MenuEntry } from '../ui/Menu'
import { deleteNote, duplicateNote, printNote } from './actions'

const FIRST_SHOWN = 50

const entriesFor = (note: Note): MenuEntry[] => [
  { text: 'Print…', run: () => printNote(note) },
  { text: 'Duplicate', run: () => duplicateNote(note) },
  { text: 'Delete', run: () => deleteNote(note), danger: true },
]

function stepThrough(event: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
  if (!step) return
  event.preventDefault()
  const items = [...event.currentTarget.querySelectorAll('button')]
  const next = items[items.findIndex((item) => item === event.target) + step]
  next?.focus()
  next?.click()
}

export function NoteList({ shelves, openId }: { shelves: Shelf[]; openId: string | undefined }): ReactNode {
  const [unfolded, setUnfolded] = useState<NoteCategory[]>([])
  const { open, menu } = useContextMenu('Note')
  const listed = shelves.map(({ category, notes }) => ({
    category,
    all: notes.length,
    notes: notes.filter(
      (note, index) => index < FIRST_SHOWN || note.id === openId || unfolded.includes(category),
    ),
  }))
  const ids = listed.flatMap(({ notes }) => notes.map((note) => note.id))
  const tabStop = ids.find((id) => id === openId) ?? ids[0]
  return (
    <>
      <nav aria-label="Notes by category" className="note-list" onKeyDown={stepThrough}>
        {listed.length === 0 && <p className="soft">No note matches.</p>}
        {listed.map(({ category, notes, all }) => (
          <div key={category} role="group" aria-label={CATEGORY_NAMES[category].many}>
            <p className="eyebrow">{CATEGORY_NAMES[category].many}</p>
            {notes.map((note) => (
              <button
                key={note.id}
                type="button"
                className="list-item"
                aria-current={note.id === openId}
                tabIndex={note.id === tabStop ? 0 : -1}
                onClick={() => openNote(note.id)}
                onContextMenu={(event) => open(event, entriesFor(note))}
              >
                <span className="clip">{displayName(note)}</span>
              </button>
            ))}
            {notes.length < all && (
              <button
                type="button"
                className="list-item soft"
                onClick={() => setUnfolded([...unfolded, category])}
              >
                Show all {all}
              </button>
            )}
          </div>
        ))}
      </nav>
      {menu}
    </>
  )
}
