import './add-field.css'
import { fold } from '@shared/fold'
import { useId, useState, type KeyboardEvent, type ReactNode } from 'react'
import { TextInput } from '../ui/fields'

export interface Suggestion {
  name: string
  note: string
  take: () => void
}

interface AddFieldProps {
  label: string
  placeholder: string
  /** Returns what is wrong with the text, or null once it has been added. */
  onAdd: (text: string) => string | null
  suggest?: (text: string) => Suggestion[]
  /** Enter takes the first suggestion that begins with what was typed. */
  completes?: boolean
}

const LONGEST_LINE = 5000

const bringIntoView = (list: HTMLElement | null): void => void list?.scrollIntoView({ block: 'nearest' })

/** A line that is typed and entered. Leaving the field enters it too, so that nothing typed is dropped. */
export function AddField({ label, placeholder, onAdd, suggest, completes }: AddFieldProps): ReactNode {
  const id = useId()
  const [text, setText] = useState('')
  const [problem, setProblem] = useState<string | null>(null)
  const [chosen, setChosen] = useState<number | null>(null)
  const [suggestions, setSuggestions] = useState<Suggestion[]>([])
  const begun = completes && text !== '' && fold(suggestions[0]?.name ?? '').startsWith(fold(text))
  const active = chosen ?? (begun ? 0 : -1)

  const show = (shown: Suggestion[], typed = text, wrong: string | null = null): void => {
    setSuggestions(shown)
    setText(typed)
    setProblem(wrong)
    setChosen(null)
  }
  const enter = (suggestion: Suggestion | undefined): void => {
    suggestion?.take()
    const wrong = suggestion || text.trim() === '' ? null : onAdd(text)
    show([], wrong ? text : '', wrong)
  }
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (event.nativeEvent.isComposing) return
    if (event.key === 'Enter') enter(suggestions[active])
    else if (event.key === 'Escape' && (text !== '' || suggestions.length > 0)) show([], '')
    else if (step && suggestions.length > 0)
      setChosen(Math.min(suggestions.length - 1, Math.max(0, active + step)))
    else if (step && suggest) show(suggest(text))
    else return
    event.preventDefault()
    event.stopPropagation()
  }

  const open = suggestions.length > 0
  const combobox = suggest && {
    role: 'combobox',
    'aria-expanded': open,
    'aria-controls': open ? id : undefined,
    'aria-activedescendant': suggestions[active] && `${id}-${active}`,
  }
  return (
    <div className="add-field">
      <TextInput
        {...combobox}
        label={label}
        placeholder={placeholder}
        value={text}
        maxLength={LONGEST_LINE}
        autoComplete="off"
        aria-invalid={problem !== null}
        aria-describedby={problem ? `${id}-problem` : undefined}
        onChange={(typed) => show(typed.trim() && suggest ? suggest(typed) : [], typed)}
        onKeyDown={onKeyDown}
        // The field stays the active element when it is the whole window that loses the focus.
        onBlur={({ target }) =>
          document.activeElement !== target && enter(begun ? suggestions[active] : undefined)
        }
      />
      {open && (
        <div
          ref={bringIntoView}
          id={id}
          role="listbox"
          aria-label="Suggestions"
          className="popover menu"
          onMouseDown={(event) => event.preventDefault()}
        >
          {suggestions.map((suggestion, index) => (
            <div
              key={index}
              id={`${id}-${index}`}
              role="option"
              className="menu-item"
              aria-selected={index === active}
              onClick={() => enter(suggestion)}
            >
              <span className="clip">{suggestion.name}</span>
              <span className="soft small-print clip">{suggestion.note}</span>
            </div>
          ))}
        </div>
      )}
      {problem && (
        <p id={`${id}-problem`} role="alert" className="problem small-print">
          {problem}
        </p>
      )}
    </div>
  )
}
