import './add-field.css'
import { useEffect, useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react'
import { create } from 'zustand'
import { forgetWithCampaign } from '../state/per-campaign'
import { TextInput } from './fields'
import { useSuggestions } from './Suggestions'

export interface Suggestion {
  name: string
  note: string
  take: () => void
}

interface AddFieldProps {
  label: string
  /** The character whose line this is. A line that could not be read waits for their sheet to come back. */
  owner?: string
  placeholder: string
  /** Returns what is wrong with the text, or null once it has been added. */
  onAdd: (text: string) => string | null
  suggest?: (text: string) => Suggestion[]
}

interface Line {
  text: string
  suggestions: Suggestion[]
  problem: string | null
}

const EMPTY: Line = { text: '', suggestions: [], problem: null }
const LONGEST_LINE = 5000

const useUnread = create<Record<string, Line | undefined>>(() => ({}))
forgetWithCampaign(() => useUnread.setState({}, true))

function useLine(owner: string | undefined, label: string): [Line, (line: Line) => void] {
  const key = `${owner}/${label}`
  const unread = useUnread((lines) => lines[key])
  const [typed, setTyped] = useState(EMPTY)
  const setLine = (line: Line): void => {
    const waits = owner !== undefined && line.problem !== null
    if (waits || unread) useUnread.setState({ [key]: waits ? line : undefined })
    setTyped(waits ? EMPTY : line)
  }
  return [unread ?? typed, setLine]
}

function SuggestionRow({ name, note }: Suggestion): ReactNode {
  return (
    <>
      <span className="clip grow">{name}</span>
      <span className="soft small-print clip">{note}</span>
    </>
  )
}

/** A line that is typed and entered. Leaving the field enters it too, so that nothing typed is dropped. */
export function AddField({ label, owner, placeholder, onAdd, suggest }: AddFieldProps): ReactNode {
  const problemId = useId()
  const root = useRef<HTMLDivElement>(null)
  const [{ text, suggestions, problem }, setLine] = useLine(owner, label)
  const { field, list } = useSuggestions({
    label: 'Suggestions',
    items: suggestions,
    show: SuggestionRow,
    waitsForChoice: true,
    onPick: ({ take }) => {
      take()
      setLine(EMPTY)
    },
    onDismiss: () => setLine({ ...EMPTY, text }),
  })
  useEffect(() => {
    root.current?.querySelector('[role=listbox]')?.scrollIntoView({ block: 'nearest' })
  }, [suggestions])

  const enter = (): void => {
    const wrong = text.trim() === '' ? null : onAdd(text)
    setLine(wrong === null ? EMPTY : { ...EMPTY, text, problem: wrong })
  }
  const onKeyDown = (event: KeyboardEvent): void => {
    field.onKeyDown(event)
    if (event.defaultPrevented) return
    if (event.key === 'Enter') enter()
    else if (event.key === 'Escape' && text !== '') setLine(EMPTY)
    else if (event.key === 'ArrowDown' && suggest) setLine({ ...EMPTY, text, suggestions: suggest(text) })
    else return
    event.preventDefault()
    event.stopPropagation()
  }
  return (
    <div ref={root} className="add-field">
      <TextInput
        {...(suggest && field)}
        label={label}
        placeholder={placeholder}
        value={text}
        maxLength={LONGEST_LINE}
        autoComplete="off"
        aria-invalid={problem !== null}
        aria-describedby={problem ? problemId : undefined}
        onChange={(typed) =>
          setLine({ ...EMPTY, text: typed, suggestions: typed.trim() && suggest ? suggest(typed) : [] })
        }
        onKeyDown={onKeyDown}
        // The field stays the active element when it is the whole window that loses the focus.
        onBlur={({ target }) => document.activeElement !== target && enter()}
      />
      {list}
      {problem && (
        <p id={problemId} role="alert" className="problem small-print">
          {problem}
        </p>
      )}
    </div>
  )
}
