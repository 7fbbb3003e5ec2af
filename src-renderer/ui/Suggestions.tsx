import './suggestions.css'
import { useId, useState, type CSSProperties, type KeyboardEvent, type ReactNode } from 'react'

interface SuggestionsOptions<T> {
  label: string
  /** None while the list is closed. */
  items: readonly T[]
  show: (item: T) => ReactNode
  onPick: (item: T) => void
  onDismiss: () => void
  style?: CSSProperties
}

interface Suggestions {
  /** For the text field, which keeps the focus. */
  field: {
    'aria-autocomplete': 'list'
    'aria-controls': string | undefined
    'aria-activedescendant': string | undefined
    onKeyDown: (event: KeyboardEvent) => void
    onInput: () => void
  }
  /** Goes in a positioned element around the field. */
  list: ReactNode
}

/** A short list under a text field: arrows move, Enter picks, Escape dismisses. */
export function useSuggestions<T>({
  label,
  items,
  show,
  onPick,
  onDismiss,
  style,
}: SuggestionsOptions<T>): Suggestions {
  const id = useId()
  const [moved, setMoved] = useState(0)
  const open = items.length > 0
  const active = Math.min(moved, items.length - 1)
  const onKeyDown = (event: KeyboardEvent): void => {
    const item = items[active]
    if (item === undefined) return
    if (event.key === 'ArrowDown') setMoved((active + 1) % items.length)
    else if (event.key === 'ArrowUp') setMoved((active + items.length - 1) % items.length)
    else if (event.key === 'Enter') onPick(item)
    else if (event.key === 'Escape') onDismiss()
    else return
    event.preventDefault()
    event.stopPropagation()
  }
  return {
    field: {
      'aria-autocomplete': 'list',
      'aria-controls': open ? id : undefined,
      'aria-activedescendant': open ? `${id}-${active}` : undefined,
      onKeyDown,
      onInput: () => setMoved(0),
    },
    list: open && (
      <ul id={id} role="listbox" aria-label={label} className="popover suggestions" style={style}>
        {items.map((item, index) => (
          <li
            key={index}
            id={`${id}-${index}`}
            role="option"
            aria-selected={index === active}
            className="list-item"
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => onPick(item)}
          >
            {show(item)}
          </li>
        ))}
      </ul>
    ),
  }
}
