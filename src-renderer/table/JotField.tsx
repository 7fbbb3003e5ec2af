import { KINDS } from '@shared/campaign/kinds'
import type { JournalLine } from '@shared/campaign/night'
import { bindLinks, editableBody } from '@shared/notes/binding'
import { linkSuggestions, openLinkAt, type OpenLink } from '@shared/notes/completion'
import { labelOf, linkTo } from '@shared/notes/links'
import type { PageRecord } from '@shared/notes/pages'
import { displayName } from '@shared/rules/sheet'
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react'
import { campaign } from '../state/campaign'
import { commit } from '../state/commit'
import { lineFor } from '../state/journal'
import { TextInput } from '../ui/fields'
import { useSuggestions } from '../ui/Suggestions'

const SUGGESTED = 6
const LONGEST = 5000

interface JotFieldProps {
  label: string
  placeholder?: string
  autoFocus?: boolean
  /** The line to reword, in place of a new one. Leaving the field saves it, and Escape does not. */
  line?: JournalLine
  onJotted?: () => void
}

/** Enter writes the line for the GM, and Shift+Enter for the players' recap as well. */
export function JotField({ line, onJotted, ...rest }: JotFieldProps): ReactNode {
  const input = useRef<HTMLInputElement>(null)
  const [text, setText] = useState(line ? editableBody(line.text, campaign) : '')
  const [open, setOpen] = useState<OpenLink | null>(null)
  /** Links to what was picked from the list, since two records can share a name. */
  const picked = useRef(line?.text ?? '')
  const isClosed = useRef(false)

  const complete = (target: PageRecord): void => {
    if (!open) return
    picked.current += linkTo(target)
    input.current?.setSelectionRange(open.start, open.end)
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
  })
  const bound = (): string => bindLinks(text.trim(), campaign, picked.current)
  const close = (edited: JournalLine | null): void => {
    // Moving the focus away leaves the field a second time.
    if (isClosed.current) return
    isClosed.current = true
    if (edited && text.trim() && bound() !== edited.text)
      commit('edit a line of the journal', { put: [{ ...edited, text: bound() }] })
    onJotted?.()
  }
  const onKeyDown = (event: KeyboardEvent): void => {
    field.onKeyDown(event)
    if (event.defaultPrevented) return
    if (line && (event.key === 'Enter' || event.key === 'Escape')) {
      event.preventDefault()
      event.stopPropagation()
      return close(event.key === 'Enter' ? line : null)
    }
    if (event.key !== 'Enter' || !text.trim()) return
    // The focus may go back to a button, which the same key would then press.
    event.preventDefault()
    if (!commit('jot a line', { put: lineFor({ about: 'jotting', text: bound(), shared: event.shiftKey }) }))
      return
    picked.current = ''
    setText('')
    onJotted?.()
  }
  return (
    <div className="jot-field">
      <TextInput
        {...rest}
        {...field}
        ref={input}
        autoComplete="off"
        maxLength={LONGEST}
        value={text}
        onChange={(typed) => {
          setText(typed)
          setOpen(openLinkAt(typed, input.current?.selectionStart ?? typed.length))
        }}
        onKeyDown={onKeyDown}
        onBlur={() => (line ? close(line) : setOpen(null))}
      />
      {list}
    </div>
  )
}
