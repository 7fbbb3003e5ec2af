import { suggestFighters, type Suggestion, type Wanted } from '@shared/campaign/roster-entry'
import { displayName, ROLE_NAMES } from '@shared/rules/sheet'
import { useState, type ReactNode } from 'react'
import { campaign } from '../state/campaign'
import { TextInput } from '../ui/fields'
import { commandKeys } from '../ui/keys'
import { useSuggestions } from '../ui/Suggestions'

interface PickerProps {
  label: string
  autoFocus?: boolean
  /** `what` names them for Undo. */
  onPick: (wanted: Wanted[], what: string) => void
}

function textOf({ wanted, tag }: Suggestion): string {
  if (tag) return `${wanted.reduce((sum, { count }) => sum + count, 0)} tagged ${tag}`
  return wanted
    .map(({ character, count }) => (count > 1 ? `${count} × ` : '') + displayName(character))
    .join(', ')
}

/** Type `6 thugs` and Enter. A click on the empty field lists the newest characters. */
export function FighterPicker({ label, autoFocus, onPick }: PickerProps): ReactNode {
  const [text, setText] = useState<string | null>(null)
  const found = text === null ? [] : suggestFighters(campaign.all('character'), text)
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
      onPick(picked.wanted, textOf(picked))
      setText(null)
    },
    onDismiss: () => setText(null),
  })
  return (
    <div className="picker">
      <TextInput
        role="combobox"
        label={label}
        placeholder="Add a name, a tag, or “6 thugs”"
        autoFocus={autoFocus}
        aria-expanded={found.length > 0}
        value={text ?? ''}
        data-untyped={text ? undefined : ''}
        onChange={(typed) => setText(typed || null)}
        onClick={() => setText(text ?? '')}
        onBlur={() => setText(null)}
        {...field}
      />
      {list}
      {text && /\p{L}/u.test(text) && found.length === 0 && (
        <p className="soft small-print" role="status">
          Nobody in the library has that name or tag. {commandKeys('quick-npc')} makes quick NPCs.
        </p>
      )}
    </div>
  )
}
