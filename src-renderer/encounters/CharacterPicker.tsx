import { findWanted, type Wanted } from '@shared/campaign/roster-entry'
import { displayName, ROLE_NAMES } from '@shared/rules/sheet'
import { useId, useState, type KeyboardEvent, type ReactNode } from 'react'
import { campaign } from '../state/campaign'
import { TextInput } from '../ui/fields'

interface PickerProps {
  label: string
  autoFocus?: boolean
  onPick: (wanted: Wanted) => void
}

/** Type `6 thugs` and Enter. */
export function CharacterPicker({ label, autoFocus, onPick }: PickerProps): ReactNode {
  const id = useId()
  const [typed, setTyped] = useState({ text: '', found: [] as Wanted[], active: 0 })
  const { text, found, active } = typed
  const type = (next: string): void =>
    setTyped({ text: next, found: findWanted(campaign.all('character'), next), active: 0 })
  const pick = (wanted: Wanted | undefined): void => {
    if (!wanted) return
    onPick(wanted)
    type('')
  }
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (step && found.length > 0)
      setTyped({ ...typed, active: (active + step + found.length) % found.length })
    else if (event.key === 'Enter' && text) pick(found[active])
    else return
    event.preventDefault()
  }
  return (
    <div className="picker">
      <TextInput
        role="combobox"
        label={label}
        placeholder="Add a name, or “6 thugs”"
        autoFocus={autoFocus}
        aria-autocomplete="list"
        aria-expanded={found.length > 0}
        aria-controls={id}
        aria-activedescendant={found.length > 0 ? `${id}-${active}` : undefined}
        value={text}
        onChange={type}
        onKeyDown={onKeyDown}
      />
      <div id={id} role="listbox" aria-label="Characters found" hidden={found.length === 0}>
        {found.map((wanted, index) => (
          <div
            key={index}
            id={`${id}-${index}`}
            role="option"
            className="list-item"
            aria-selected={index === active}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => pick(wanted)}
          >
            <span className="grow clip">
              {wanted.count > 1 && `${wanted.count} × `}
              {displayName(wanted.character)}
            </span>
            <span className="soft small-print">{ROLE_NAMES[wanted.character.role]}</span>
          </div>
        ))}
      </div>
      {/\p{L}/u.test(text) && found.length === 0 && (
        <p className="soft small-print" role="status">
          Nobody of that name is in the library.
        </p>
      )}
    </div>
  )
}
