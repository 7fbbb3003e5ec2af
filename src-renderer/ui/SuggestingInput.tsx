import './add-field.css'
import { useState, type ComponentProps, type ReactNode } from 'react'
import type { Suggestion } from './AddField'
import { TextInput } from './fields'
import { useSuggestions } from './Suggestions'

type Props = ComponentProps<typeof TextInput> & { suggest: (text: string) => Suggestion[] }

/** A field with a list under it, from the first keystroke or the down arrow on. */
export function SuggestingInput({ suggest, onChange, onKeyDown, onBlur, ...rest }: Props): ReactNode {
  const [items, setItems] = useState<Suggestion[]>([])
  const { field, list } = useSuggestions({
    label: 'Suggestions',
    items,
    show: ({ name, note }) => (
      <>
        <span className="clip grow">{name}</span>
        <span className="soft small-print clip">{note}</span>
      </>
    ),
    onPick: ({ take }) => {
      setItems([])
      take()
    },
    onDismiss: () => setItems([]),
  })
  return (
    <div className="add-field">
      <TextInput
        {...rest}
        {...field}
        autoComplete="off"
        onChange={(text) => {
          onChange(text)
          setItems(text.trim() ? suggest(text) : [])
        }}
        onKeyDown={(event) => {
          field.onKeyDown(event)
          if (event.defaultPrevented) return
          if (event.key === 'ArrowDown') setItems(suggest(rest.value))
          else onKeyDown?.(event)
        }}
        onBlur={(event) => {
          setItems([])
          onBlur?.(event)
        }}
      />
      {list}
    </div>
  )
}
