import './notes.css'
import { shelve } from '@shared/notes/shelves'
import { Plus } from 'lucide-react'
import { useEffect, useMemo, useState, type ReactNode } from 'react'
import { campaign, useRecord, useRecords } from '../state/campaign'
import { useRestingFocus } from '../state/resting-focus'
import { openNote, useView } from '../state/view'
import { Button } from '../ui/Button'
import { Empty } from '../ui/Empty'
import { TextInput } from '../ui/fields'
import { createNote } from './actions'
import { NoteList } from './NoteList'
import { NotePage } from './NotePage'

export default function NotesScreen(): ReactNode {
  useRestingFocus()
  const notes = useRecords('note')
  const [query, setQuery] = useState('')
  const shelves = useMemo(() => shelve(notes, query, campaign), [notes, query])
  const note = useRecord(
    'note',
    useView((view) => view.noteId),
  )
  const firstId = shelves[0]?.notes[0]?.id
  useEffect(() => {
    if (!note && firstId) openNote(firstId)
  }, [note, firstId])

  if (notes.length === 0) {
    return (
      <Empty
        title="No notes yet"
        text="Plan a game night, or write up a place or a faction. Notes link to your characters and encounters."
      >
        <Button look="primary" icon={Plus} onClick={createNote}>
          New note
        </Button>
      </Empty>
    )
  }
  return (
    <div className="split">
      <div className="split-list">
        <div className="row wrap note-tools">
          <TextInput
            label="Search notes"
            placeholder="Search notes"
            value={query}
            onChange={setQuery}
            onKeyDown={(event) => event.key === 'Enter' && firstId && openNote(firstId)}
          />
          <Button
            icon={Plus}
            onClick={() => {
              setQuery('')
              createNote()
            }}
          >
            New note
          </Button>
        </div>
        <NoteList shelves={shelves} openId={note?.id} />
      </div>
      {note && <NotePage key={note.id} note={note} />}
    </div>
  )
}
