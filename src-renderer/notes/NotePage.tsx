import { NOTE_CATEGORIES, type Note } from '@shared/campaign/note'
import { CATEGORY_NAMES } from '@shared/notes/categories'
import { displayName } from '@shared/rules/sheet'
import { BookOpen, Copy, MonitorUp, Pencil, Printer, Trash2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { Backlinks } from '../links/Backlinks'
import { update } from '../state/commit'
import { openPanel } from '../state/panels'
import { Button, IconButton } from '../ui/Button'
import { Select, TextInput } from '../ui/fields'
import { enterLeadsTo } from '../ui/keys'
import { onDemand } from '../ui/on-demand'
import { deleteNote, duplicateNote, printNote } from './actions'
import { NoteEditor } from './NoteEditor'
import { NotePicture } from './NotePicture'
import { useReadingPlace } from './use-reading-place'
import { useSwitchPlace } from './use-switch-place'

const NoteText = onDemand(() => import('./NoteText'))
const HandoutNotice = onDemand(() => import('../secrets/HandoutNotice'))

const CATEGORIES = NOTE_CATEGORIES.map((category) => [category, CATEGORY_NAMES[category].one] as const)

export function NotePage({ note }: { note: Note }): ReactNode {
  // A blank note opens ready to write in, without taking the focus from the list or its name.
  const [mode, setMode] = useState<'reading' | 'blank' | 'editing'>(note.body ? 'reading' : 'blank')
  const page = useReadingPlace(note.id)
  const reading = mode === 'reading'
  const keepPlace = useSwitchPlace(page, reading)
  const switchMode = (): void => {
    keepPlace()
    setMode(reading ? 'editing' : 'reading')
  }
  const set = (label: string, fields: Partial<Note>, merge?: string): void =>
    update('note', note.id, label, (draft) => void Object.assign(draft, fields), { merge })
  return (
    <article ref={page} className="page note-page" tabIndex={-1} data-rest>
      <h2 className="unseen">{displayName(note)}</h2>
      <div className="row wrap note-head">
        <TextInput
          label="Note name"
          className="title bare note-name"
          placeholder="Name this note"
          autoFocus={!note.name && !note.body}
          value={note.name}
          onKeyDown={enterLeadsTo('textarea')}
          onChange={(name) => set('rename a note', { name }, `${note.id}-name`)}
        />
        <Select
          label="Category"
          value={note.category}
          options={CATEGORIES}
          onChange={(category) => set(`file ${displayName(note)} elsewhere`, { category })}
        />
        <Button icon={reading ? Pencil : BookOpen} onClick={switchMode}>
          {reading ? 'Edit' : 'Read'}
        </Button>
        {note.category === 'handout' && (
          <IconButton
            label="Show to the players"
            icon={MonitorUp}
            onClick={() => openPanel('player', { handoutId: note.id })}
          />
        )}
        <IconButton label="Print note" icon={Printer} onClick={() => printNote(note)} />
        <IconButton label="Duplicate note" icon={Copy} onClick={() => duplicateNote(note)} />
        <IconButton label="Delete note" icon={Trash2} onClick={() => deleteNote(note)} />
      </div>
      <NotePicture note={note} reading={reading} />
      {reading &&
        (note.body.trim() ? (
          <NoteText note={note} />
        ) : (
          <p className="soft">Nothing here yet. Choose Edit to write.</p>
        ))}
      {!reading && (
        <>
          <NoteEditor note={note} autoFocus={mode === 'editing'} />
          <p className="soft small-print note-help">
            <code>[[Name]]</code> <code>[[Name|other words]]</code> <code>## Heading</code>{' '}
            <code>**bold**</code> <code>*italic*</code> <code>- list</code> <code>&gt; read aloud</code>
          </p>
        </>
      )}
      <div className="note-warning">{note.category === 'handout' && <HandoutNotice noteId={note.id} />}</div>
      <Backlinks id={note.id} />
    </article>
  )
}
