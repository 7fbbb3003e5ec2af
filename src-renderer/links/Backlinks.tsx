import './links.css'
import { backlinksTo, targetById } from '@shared/notes/links'
import { displayName } from '@shared/rules/sheet'
import { useState, type ReactNode } from 'react'
import { campaign, useCampaign, useRecords } from '../state/campaign'
import { openNote } from '../state/view'
import { Button } from '../ui/Button'

const FIRST_SHOWN = 12

/** The notes that mention a character, an encounter or another note; nothing where there are none. */
export function Backlinks({ id }: { id: string }): ReactNode {
  const [all, setAll] = useState(false)
  const name = useCampaign((reader) => targetById(reader, id)?.name ?? '')
  const notes = useRecords('note').length > 0 ? backlinksTo({ id, name }, campaign) : []
  if (notes.length === 0) return null
  return (
    <div role="group" aria-label="Mentioned in" className="backlinks">
      <span className="eyebrow">Mentioned in</span>
      {(all ? notes : notes.slice(0, FIRST_SHOWN)).map((note) => (
        <button key={note.id} type="button" className="note-link" onClick={() => openNote(note.id)}>
          {displayName(note)}
        </button>
      ))}
      {!all && notes.length > FIRST_SHOWN && (
        <Button small look="quiet" onClick={() => setAll(true)}>
          {notes.length - FIRST_SHOWN} more
        </Button>
      )}
    </div>
  )
}
