import './notes.css'
import './note-list.css'
import { Plus, Upload } from 'lucide-react'
import { useEffect, type ReactNode } from 'react'
import { openTarget } from '../links/follow'
import { useRecord, useRecords } from '../state/campaign'
import { openPanel } from '../state/panels'
import { useRestingFocus } from '../state/resting-focus'
import { openNote, useView } from '../state/view'
import { Button } from '../ui/Button'
import { Empty } from '../ui/Empty'
import { createNote } from './create-note'
import { NoteList } from './NoteList'
import { NotePage } from './NotePage'
import { NoteTools } from './NoteTools'
import { useNoteRows } from './use-note-rows'

export default function NotesScreen(): ReactNode {
  useRestingFocus()
  const notes = useRecords('note')
  const note = useRecord(
    'note',
    useView((view) => view.noteId),
  )
  const rows = useNoteRows(notes, note)
  const first = rows.find(({ record }) => record)?.record
  const fallbackId = (first?.kind === 'note' ? first : notes[0])?.id
  useEffect(() => {
    if (!note && fallbackId) openNote(fallbackId)
  }, [note, fallbackId])

  if (notes.length === 0) {
    return (
      <Empty
        title="No notes yet"
        text="Plan a game night, or write up a place or a faction. Notes link to your characters and encounters."
      >
        <Button look="primary" icon={Plus} onClick={() => createNote()}>
          New note
        </Button>
        <Button icon={Upload} onClick={() => openPanel('import', {})}>
          Import from Obsidian or Markdown…
        </Button>
      </Empty>
    )
  }
  return (
    <div className="split">
      <div className="split-list">
        <NoteTools onEnter={() => first && openTarget(first)} />
        <NoteList rows={rows} openId={note?.id} />
      </div>
      {note && <NotePage key={note.id} note={note} />}
    </div>
  )
}
