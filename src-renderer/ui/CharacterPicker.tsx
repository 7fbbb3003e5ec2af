import './picker.css'
import type { Character } from '@shared/campaign/character'
import { partyOf } from '@shared/campaign/lookups'
import { searchByName } from '@shared/library/search'
import { displayName } from '@shared/rules/sheet'
import { useState, type ReactNode } from 'react'
import { campaign } from '../state/campaign'
import { TextInput } from './fields'
import { useSuggestions } from './Suggestions'

const SUGGESTED = 7

interface CharacterPickerProps {
  label: string
  placeholder: string
  chosen?: Character
  /** Null when the GM clears the name. */
  onPick: (character: Character | null) => void
  only?: (character: Character) => boolean
  disabled?: boolean
}

/** The party comes first until something is typed. */
function suggest(query: string, only: (character: Character) => boolean): Character[] {
  const everyone = campaign.all('character').filter(only)
  const first = query.trim() ? [] : partyOf(campaign).filter(only)
  return [...new Set([...first, ...searchByName(everyone, query, SUGGESTED)])].slice(0, SUGGESTED)
}

export function CharacterPicker({
  label,
  placeholder,
  chosen,
  onPick,
  only = () => true,
  disabled,
}: CharacterPickerProps): ReactNode {
  const [query, setQuery] = useState<string | null>(null)
  const items = query === null ? [] : suggest(query, only)
  const { field, list } = useSuggestions({
    label,
    items,
    show: (character) => <span className="clip">{displayName(character)}</span>,
    onPick: (character) => {
      setQuery(null)
      onPick(character)
    },
    onDismiss: () => setQuery(null),
  })
  return (
    <div className="character-picker">
      <TextInput
        role="combobox"
        label={label}
        aria-expanded={items.length > 0}
        placeholder={placeholder}
        disabled={disabled}
        value={query || (chosen ? displayName(chosen) : '')}
        onChange={(text) => {
          setQuery(text)
          if (!text) onPick(null)
        }}
        onFocus={(event) => event.target.select()}
        onClick={() => setQuery(query ?? '')}
        onBlur={() => setQuery(null)}
        {...field}
        onKeyDown={(event) => {
          field.onKeyDown(event)
          if (query === null && event.key === 'ArrowDown') setQuery('')
          // A name that matches nobody must not submit the form around it.
          if (query && event.key === 'Enter') event.preventDefault()
        }}
      />
      {list}
      {query && items.length === 0 && (
        <p role="status" className="popover character-picker-none">
          Nobody by that name
        </p>
      )}
    </div>
  )
}
