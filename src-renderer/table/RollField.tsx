import { fold } from '@shared/fold'
import type { GridRow } from '@shared/party/grid'
import { choiceName } from '@shared/rules/score-tests'
import { pathName, RULE_SPECIALTIES, sameName } from '@shared/rules/scores'
import { useState, type ReactNode } from 'react'
import { TextInput } from '../ui/fields'
import { useSuggestions } from '../ui/Suggestions'
import { callPartyRoll } from '../vitals/scene-actions'

const SUGGESTED = 7

interface Offer {
  path: string[]
  note: string
}

function offersFor(name: string, rows: readonly GridRow[]): Offer[] {
  const ruled = Object.entries(RULE_SPECIALTIES)
    .filter(([specialty]) => !rows.some((row) => sameName(choiceName(row), specialty)))
    .map(([specialty, trait]) => ({ path: [trait, specialty] }))
  const placeOf = ({ path }: Pick<Offer, 'path'>): number =>
    sameName(fold(choiceName({ path })), fold(name))
      ? 0
      : fold(choiceName({ path })).indexOf(fold(name)) + 1 || -1
  const found = [...rows, ...ruled]
    .filter((each) => placeOf(each) >= 0)
    .sort((one, other) => placeOf(one) - placeOf(other))
    .slice(0, SUGGESTED)
  const offers = found.map(({ path }) => ({ path, note: '' }))
  return found.some((each) => placeOf(each) === 0)
    ? offers
    : [...offers, { path: [name], note: 'a skill that nobody has' }]
}

/** Calls for a party roll by name. A number after the name is its difficulty. */
export function RollField({ rows }: { rows: readonly GridRow[] }): ReactNode {
  const [text, setText] = useState('')
  const [, name = '', difficulty] = /^(.*?)(?:\s+(\d{1,3}))?$/.exec(text.trim()) ?? []
  const items = name ? offersFor(name, rows) : []
  const { field, list } = useSuggestions({
    label: 'Scores',
    items,
    show: ({ path, note }) => (
      <>
        <span className="clip grow">{pathName(path)}</span>
        <span className="soft small-print">{note}</span>
      </>
    ),
    onPick: ({ path }) => {
      setText('')
      callPartyRoll(path, difficulty === undefined ? undefined : Number(difficulty))
    },
    onDismiss: () => setText(''),
  })
  return (
    <div className="party-call">
      <TextInput
        role="combobox"
        label="Everyone roll"
        placeholder="Everyone roll… (or click a score)"
        aria-expanded={items.length > 0}
        value={text}
        onChange={setText}
        onBlur={() => setText('')}
        {...field}
      />
      {list}
    </div>
  )
}
