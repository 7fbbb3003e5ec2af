import { openSearchPanel } from '@codemirror/search'
import type { EditorView } from '@codemirror/view'
import { mayBeShown, NOTE_CATEGORIES, type Note } from '@shared/campaign/note'
import { CATEGORY_NAMES } from '@shared/notes/categories'
import { displayName } from '@shared/rules/sheet'
import { Ellipsis, MonitorUp, Printer, Search, TableOfContents } from 'lucide-react'
import { useState, type KeyboardEvent, type ReactNode } from 'react'
import { Connections } from '../links/Connections'
import { BelowTheFold } from '../ui/BelowTheFold'
import { IconButton } from '../ui/Button'
import { Select, TextInput } from '../ui/fields'
import { Glyph } from '../ui/Glyph'
import { acceleratorOf, enterLeadsTo } from '../ui/keys'
import { MenuButton } from '../ui/Menu'
import { onDemand } from '../ui/on-demand'
import { editNote, noteMenu, printNote, showNote } from './actions'
import { isJustMade } from './create-note'
import { NoteDetails } from './NoteDetails'
import { NotePicture } from './NotePicture'
import { NoteText, outlineOf } from './NoteText'

const HandoutNotice = onDemand(() => import('../secrets/HandoutNotice'))

const CATEGORIES = NOTE_CATEGORIES.map((category) => [category, CATEGORY_NAMES[category].one] as const)

const HAS_HEADING = /^ {0,3}#{1,6}[ \t]/m
/** Reading more for secret names would hold up the typing. Showing or printing it still asks about them. */
const LONGEST_WATCHED = 20_000

export function NotePage({ note }: { note: Note }): ReactNode {
  const [editor, setEditor] = useState<EditorView>()
  const find = (): unknown => editor && openSearchPanel(editor)
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.defaultPrevented || acceleratorOf(event.nativeEvent) !== 'CmdOrCtrl+F') return
    event.preventDefault()
    find()
  }
  return (
    <article className="page note-page" tabIndex={-1} data-rest onKeyDown={onKeyDown}>
      <h2 className="unseen">{displayName(note)}</h2>
      <div className="row wrap note-head">
        <TextInput
          label="Note name"
          className="title bare note-name"
          placeholder="Name this note"
          autoFocus={!note.name && (!note.body || isJustMade(note))}
          value={note.name}
          onKeyDown={enterLeadsTo('.cm-content')}
          onChange={(name) => editNote(note, 'rename a note', { name }, `${note.id}-name`)}
        />
        <Select
          label="Category"
          value={note.category}
          options={CATEGORIES}
          onChange={(category) => editNote(note, `file ${displayName(note)} elsewhere`, { category })}
        />
        {editor && HAS_HEADING.test(note.body) && (
          <MenuButton label="Outline" className="quiet icon" entries={() => outlineOf(editor)}>
            <Glyph icon={TableOfContents} />
          </MenuButton>
        )}
        <IconButton label="Find in this note" icon={Search} onClick={find} />
        {mayBeShown(note) && (
          <IconButton label="Show to the players" icon={MonitorUp} onClick={() => showNote(note)} />
        )}
        <IconButton label="Print note" icon={Printer} onClick={() => printNote(note)} />
        <MenuButton label="More for this note" className="quiet icon" entries={() => noteMenu(note)}>
          <Glyph icon={Ellipsis} />
        </MenuButton>
      </div>
      <NoteDetails note={note} />
      <NotePicture note={note} />
      <NoteText id={note.id} editor={editor} onReady={setEditor} />
      <div className="note-warning">
        {mayBeShown(note) && note.body.length <= LONGEST_WATCHED && <HandoutNotice noteId={note.id} />}
      </div>
      <BelowTheFold>
        <Connections id={note.id} />
      </BelowTheFold>
    </article>
  )
}
