import { mayBeShown, NOTE_CATEGORIES, type Note } from '@shared/campaign/note'
import { CATEGORY_NAMES } from '@shared/notes/categories'
import { displayName } from '@shared/rules/sheet'
import { BookOpen, Ellipsis, MonitorUp, Pencil, Printer } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { Connections } from '../links/Connections'
import { Button, IconButton } from '../ui/Button'
import { Select, TextInput } from '../ui/fields'
import { Glyph } from '../ui/Glyph'
import { enterLeadsTo } from '../ui/keys'
import { MenuButton } from '../ui/Menu'
import { onDemand } from '../ui/on-demand'
import { editNote, isJustMade, noteMenu, printNote, showNote } from './actions'
import { NoteDetails, Properties } from './NoteDetails'
import { NoteEditor } from './NoteEditor'
import { NotePicture } from './NotePicture'
import { useReadingPlace } from './use-reading-place'
import { useSwitchPlace } from './use-switch-place'

const NoteText = onDemand(() => import('./NoteText'))
const HandoutNotice = onDemand(() => import('../secrets/HandoutNotice'))

const CATEGORIES = NOTE_CATEGORIES.map((category) => [category, CATEGORY_NAMES[category].one] as const)

export function NotePage({ note }: { note: Note }): ReactNode {
  // A new note opens ready to write in, without taking the focus from the list or its name.
  const [mode, setMode] = useState<'reading' | 'blank' | 'editing'>(
    note.body && !isJustMade(note) ? 'reading' : 'blank',
  )
  const page = useReadingPlace(note.id)
  const reading = mode === 'reading'
  const keepPlace = useSwitchPlace(page, reading)
  const switchMode = (): void => {
    keepPlace()
    setMode(reading ? 'editing' : 'reading')
  }

  return (
    <article ref={page} className="page note-page" tabIndex={-1} data-rest>
      <h2 className="unseen">{displayName(note)}</h2>
      <div className="row wrap note-head">
        <TextInput
          label="Note name"
          className="title bare note-name"
          placeholder="Name this note"
          autoFocus={!note.name && mode === 'blank'}
          value={note.name}
          onKeyDown={enterLeadsTo('textarea')}
          onChange={(name) => editNote(note, 'rename a note', { name }, `${note.id}-name`)}
        />
        <Select
          label="Category"
          value={note.category}
          options={CATEGORIES}
          onChange={(category) => editNote(note, `file ${displayName(note)} elsewhere`, { category })}
        />
        <Button icon={reading ? Pencil : BookOpen} onClick={switchMode}>
          {reading ? 'Edit' : 'Read'}
        </Button>
        {mayBeShown(note) && (
          <IconButton label="Show to the players" icon={MonitorUp} onClick={() => showNote(note)} />
        )}
        <IconButton label="Print note" icon={Printer} onClick={() => printNote(note)} />
        <MenuButton label="More for this note" className="quiet icon" entries={() => noteMenu(note)}>
          <Glyph icon={Ellipsis} />
        </MenuButton>
      </div>
      <NoteDetails note={note} />
      {reading && <Properties note={note} />}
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
      <div className="note-warning">{mayBeShown(note) && <HandoutNotice noteId={note.id} />}</div>
      <Connections id={note.id} />
    </article>
  )
}
