import { findWanted, type Wanted } from '@shared/campaign/roster-entry'
import { displayName, ROLE_NAMES } from '@shared/rules/sheet'
import { useState, type ReactNode } from 'react'
import { campaign } from '../state/campaign'
import { TextInput } from '../ui/fields'
import { useSuggestions } from '../ui/Suggestions'

interface PickerProps {
  label: string
  autoFocus?: boolean
  onPick: (wanted: Wanted) => void
}

/** Type `6 thugs` and Enter. */
export function FighterPicker({ label, autoFocus, onPick }: PickerProps): ReactNode {
  const [text, setText] = useState('')
  const found = findWanted(campaign.all('character'), text)
  const { field, list } = useSuggestions({
    label: 'Characters found',
    items: found,
    show: ({ character, count }) => (
      <>
        <span className="grow clip">
          {count > 1 && `${count} × `}
          {displayName(character)}
        </span>
        <span className="soft small-print">{ROLE_NAMES[character.role]}</span>
      </>
    ),
    onPick(wanted) {
      onPick(wanted)
      setText('')
    },
    onDismiss: () => setText(''),
  })
  return (
    <div className="picker">
      <TextInput
        role="combobox"
        label={label}
        placeholder="Add a name, or “6 thugs”"
        autoFocus={autoFocus}
        aria-expanded={found.length > 0}
        value={text}
        onChange={setText}
        onBlur={() => setText('')}
        {...field}
      />
      {list}
      {/\p{L}/u.test(text) && found.length === 0 && (
        <p className="soft small-print" role="status">
          Nobody of that name is in the library.
        </p>
      )}
    </div>
  )
}
