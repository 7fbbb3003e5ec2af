import './suggestions.css'
import { useId, useState, type CSSProperties, type KeyboardEvent, type ReactNode } from 'react'

interface SuggestionsOptions<T> {
  label: string
  /** None while the list is closed. */
  items: readonly T[]
  show: (item: T) => ReactNode
  onPick: (item: T) => void
  onDismiss: () => void
  /** Where the typed text means something by itself, Enter is left to the field until an arrow has chosen an item. */
  waitsForChoice?: boolean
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
  waitsForChoice = false,
  style,
}: SuggestionsOptions<T>): Suggestions {
  const id = useId()
  const start = waitsForChoice ? -1 : 0
  const [moved, setMoved] = useState(start)
  const open = items.length > 0
  const active = Math.min(moved, items.length - 1)
  const pick = (item: T): void => {
    setMoved(start)
    onPick(item)
  }
  const onKeyDown = (event: KeyboardEvent): void => {
    const item = items[active]
    if (!open) return
    if (event.key === 'ArrowDown') setMoved((active + 1) % items.length)
    else if (event.key === 'ArrowUp') setMoved((active > 0 ? active : items.length) - 1)
    else if (event.key === 'Enter' && item !== undefined) pick(item)
    else if (event.key === 'Escape') onDismiss()
    else return
    event.preventDefault()
    event.stopPropagation()
  }
  return {
    field: {
      'aria-autocomplete': 'list',
      'aria-controls': open ? id : undefined,
      'aria-activedescendant': open && active >= 0 ? `${id}-${active}` : undefined,
      onKeyDown,
      onInput: () => setMoved(start),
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
            onClick={() => pick(item)}
          >
            {show(item)}
          </li>
        ))}
      </ul>
    ),
  }
}
