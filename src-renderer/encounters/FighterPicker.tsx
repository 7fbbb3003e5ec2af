import type { CampaignRecord } from '@shared/campaign/records'
import { standInNote } from '@shared/library/quick/casting'
import { newFightersFor } from '@shared/library/quick/from-line'
import { newcomersIn, suggestFighters, type Suggestion, type Wanted } from '@shared/library/roster-entry'
import { displayName, ROLE_NAMES } from '@shared/rules/sheet'
import { useMemo, useState, type ReactNode } from 'react'
import { campaign, useRecords } from '../state/campaign'
import { makeNpcs } from '../state/make-npcs'
import { notify } from '../state/notices'
import { newId, newSeed } from '../state/random'
import { TextInput } from '../ui/fields'
import { useSuggestions } from '../ui/Suggestions'

interface PickerProps {
  label: string
  autoFocus?: boolean
  /** `what` names them for Undo, and `added` goes in the same commit. Where they are refused, what was typed stays. */
  onPick: (wanted: Wanted[], what: string, added: CampaignRecord[]) => boolean
}

function textOf({ wanted, tag }: Suggestion): string {
  if (tag) return `${wanted.reduce((sum, { count }) => sum + count, 0)} tagged ${tag}`
  return wanted
    .map(({ character, count }) => (count > 1 ? `${count} × ` : '') + displayName(character))
    .join(', ')
}

function remarkOn({ wanted, tag, short, unknownTrades = [] }: Suggestion): string {
  const role = ROLE_NAMES[wanted[0]?.character.role ?? 'named']
  if (short) return 'Only extras are copied'
  if (unknownTrades.length > 0) return 'New: an ordinary person'
  if (tag || wanted.length > 1) return newcomersIn(wanted).length > 0 ? 'Group, with new NPCs' : 'Group'
  return wanted[0]?.isNew ? `New: ${role}` : role
}

/** Type `6 thugs` and Enter: whoever the library lacks is rolled. A click on the empty field lists the newest characters. */
export function FighterPicker({ label, autoFocus, onPick }: PickerProps): ReactNode {
  const [text, setText] = useState('')
  // What is typed waits in the field while the GM is away from it.
  const [open, setOpen] = useState(false)
  const library = useRecords('character')
  const found = useMemo(
    () =>
      open
        ? suggestFighters(library, text, (part, isInLibrary) =>
            newFightersFor(campaign, part, isInLibrary, { newId, newSeed }),
          )
        : [],
    [open, library, text],
  )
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
        <span className="soft small-print">{remarkOn(each)}</span>
      </>
    ),
    onPick(picked) {
      const { wanted, unknownTrades = [] } = picked
      if (!makeNpcs(newcomersIn(wanted), (added) => onPick(wanted, textOf(picked), added))) return
      type('')
      if (unknownTrades.length > 0) notify(unknownTrades.map((title) => standInNote({ title })).join(' '))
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
    </div>
  )
}
