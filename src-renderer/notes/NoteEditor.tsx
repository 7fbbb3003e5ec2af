import { KINDS } from '@shared/campaign/kinds'
import type { Note } from '@shared/campaign/note'
import { LIMITS } from '@shared/limits'
import { editableBody } from '@shared/notes/binding'
import { linkSuggestions, openLinkAt, type OpenLink } from '@shared/notes/completion'
import { labelOf } from '@shared/notes/links'
import type { PageRecord } from '@shared/notes/pages'
import { displayName } from '@shared/rules/sheet'
import { useRef, useState, type CSSProperties, type ReactNode } from 'react'
import { campaign, useCampaign } from '../state/campaign'
import { TextArea } from '../ui/fields'
import { useSuggestions } from '../ui/Suggestions'
import { writeNote } from './actions'
import { besideText } from './beside-text'

const SUGGESTED = 7

export function NoteEditor({ note, autoFocus }: { note: Note; autoFocus: boolean }): ReactNode {
  const text = useCampaign((reader) => editableBody(note.body, reader))
  const area = useRef<HTMLTextAreaElement>(null)
  const picked = useRef<PageRecord>(undefined)
  const [open, setOpen] = useState<(OpenLink & { place: CSSProperties }) | null>(null)

  const type = (typed: string): void => {
    writeNote(note, typed, picked.current)
    picked.current = undefined
    const field = area.current
    const link = field && openLinkAt(typed, field.selectionStart)
    setOpen(
      link && { ...link, place: open?.start === link.start ? open.place : besideText(field, link.start) },
    )
  }
  const complete = (target: PageRecord): void => {
    if (!open) return
    picked.current = target
    area.current?.setSelectionRange(open.start, open.end)
    // The only way to insert text that the field's own Undo can take back.
    document.execCommand('insertText', false, `[[${labelOf(target)}${open.tail ?? ''}]]`)
    setOpen(null)
  }
  const { field, list } = useSuggestions({
    label: 'Link to',
    items: open ? linkSuggestions(campaign, open.query, SUGGESTED) : [],
    show: (target) => (
      <>
        <span className="grow clip">{displayName(target)}</span>
        <span className="soft small-print">{KINDS[target.kind].noun}</span>
      </>
    ),
    onPick: complete,
    onDismiss: () => setOpen(null),
    style: open?.place,
  })
  return (
    <div className="note-editor">
      <TextArea
        ref={area}
        label="Note text"
        placeholder="Write here. Type [[ to link to a character, an encounter or another note."
        autoFocus={autoFocus}
        value={text}
        maxLength={LIMITS.noteLength}
        onChange={type}
        onBlur={() => setOpen(null)}
        onSelect={({ currentTarget: { value, selectionStart } }) => {
          if (open && openLinkAt(value, selectionStart)?.start !== open.start) setOpen(null)
        }}
        {...field}
      />
      {list}
    </div>
  )
}
