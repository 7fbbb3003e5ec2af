import { suggestFighters, unknownIn, type Suggestion, type Wanted } from '@shared/library/roster-entry'
import { withAnd } from '@shared/numbers'
import { displayName, ROLE_NAMES } from '@shared/rules/sheet'
import { useState, type ReactNode } from 'react'
import { useRecords } from '../state/campaign'
import { TextInput } from '../ui/fields'
import { commandKeys } from '../ui/keys'
import { useSuggestions } from '../ui/Suggestions'

interface PickerProps {
  label: string
  autoFocus?: boolean
  /** `what` names them for Undo. Where they are refused, what was typed stays. */
  onPick: (wanted: Wanted[], what: string) => boolean
}

function textOf({ wanted, tag }: Suggestion): string {
  if (tag) return `${wanted.reduce((sum, { count }) => sum + count, 0)} tagged ${tag}`
  return wanted
    .map(({ character, count }) => (count > 1 ? `${count} × ` : '') + displayName(character))
    .join(', ')
}

/** Type `6 thugs` and Enter. A click on the empty field lists the newest characters. */
export function FighterPicker({ label, autoFocus, onPick }: PickerProps): ReactNode {
  const [text, setText] = useState('')
  // What is typed waits in the field while the GM is away making the NPCs that it lacks.
  const [open, setOpen] = useState(false)
  const library = useRecords('character')
  const found = open ? suggestFighters(library, text) : []
  const unknown = open && found.length === 0 && /\p{L}/u.test(text) ? unknownIn(library, text) : []
  const type = (typed: string): void => {
    setText(typed)
    setOpen(typed !== '')
  }
  const { field, list } = useSuggestions({
    label: 'Characters found',
    items: found,
    show: (each) => (
      <>
        <span className="grow clip">{textOf(each)}</span>
        <span className="soft small-print">
          {each.short
            ? 'Only extras are copied'
            : each.tag || each.wanted.length > 1
              ? 'Group'
              : ROLE_NAMES[each.wanted[0]?.character.role ?? 'named']}
        </span>
      </>
    ),
    onPick(picked) {
      if (onPick(picked.wanted, textOf(picked))) type('')
    },
    onDismiss: () => type(''),
  })
  return (
    <div className="picker">
      <TextInput
        role="combobox"
        label={label}
        placeholder="Add a name, a tag, or “6 thugs”"
        autoFocus={autoFocus}
        aria-expanded={found.length > 0}
        data-unadded={text.trim() ? '' : undefined}
        value={text}
        onChange={type}
        onClick={() => setOpen(true)}
        onFocus={() => setOpen(text !== '')}
        onBlur={() => setOpen(false)}
        {...field}
      />
      {list}
      {unknown.length > 0 && (
        <p className="soft small-print" role="status">
          No name or tag in the library matches {withAnd(unknown.map((part) => `“${part}”`))}.{' '}
          {commandKeys('quick-npc')} makes quick NPCs.
        </p>
      )}
    </div>
  )
}
