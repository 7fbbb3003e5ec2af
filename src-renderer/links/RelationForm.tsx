import { KINDS } from '@shared/campaign/kinds'
import { searchByName } from '@shared/library/search'
import { linkSuggestions } from '@shared/notes/completion'
import { keyOf } from '@shared/notes/links'
import type { PageRecord } from '@shared/notes/pages'
import { labelPairs, type Tie } from '@shared/notes/relations'
import { folderOf, targetByLabel } from '@shared/notes/resolve'
import { displayName } from '@shared/rules/sheet'
import { useState, type FormEvent, type KeyboardEvent, type ReactNode } from 'react'
import { campaign } from '../state/campaign'
import { commit } from '../state/commit'
import { newId } from '../state/random'
import type { Suggestion } from '../ui/AddField'
import { Button } from '../ui/Button'
import { Check, TextInput } from '../ui/fields'
import { SuggestingInput } from '../ui/SuggestingInput'

const SUGGESTED = 6

interface RelationFormProps {
  record: PageRecord
  /** The one to change; without it, a new one is added. */
  tie?: Tie
  onClose: () => void
}

/** Two sentences to fill in: “Mags — member of — The Tallymen”, and how the other page reads it. */
export default function RelationForm({ record, tie, onClose }: RelationFormProps): ReactNode {
  const [pairs] = useState(() => labelPairs(campaign))
  const [label, setLabel] = useState(tie?.label ?? '')
  const [typedReverse, setReverse] = useState(tie?.otherLabel)
  const [name, setName] = useState(tie ? displayName(tie.other) : '')
  const [picked, setPicked] = useState(tie?.other)
  // Until the GM says otherwise, so that knowing two people never tells the players what is between them.
  const [secret, setSecret] = useState(tie?.relation.secret ?? true)
  const [problem, setProblem] = useState('')
  const pairFor = (text: string): (typeof pairs)[number] | undefined =>
    pairs.find((pair) => keyOf(pair.name) === keyOf(text))
  const reverse = typedReverse ?? pairFor(label)?.reverse ?? ''
  const other = picked ?? targetByLabel({ label: name, fromId: record.id }, campaign)

  const suggestLabels = (text: string): Suggestion[] => {
    const found = searchByName(pairs, text, SUGGESTED)
    // Enter takes the first, which must be what was typed.
    const typed =
      found.length > 0 && text.trim() && !pairFor(text) ? [{ name: text.trim(), reverse: '' }] : []
    return [...typed, ...found].map((pair) => ({
      name: pair.name,
      note: pair.reverse,
      take: () => setLabel(pair.name),
    }))
  }
  const suggestRecords = (text: string): Suggestion[] =>
    linkSuggestions(campaign, text, SUGGESTED)
      .filter(({ id }) => id !== record.id)
      .map((each) => ({
        name: displayName(each),
        note: folderOf(each) || KINDS[each.kind].noun,
        take() {
          setPicked(each)
          setName(displayName(each))
        },
      }))

  const save = (event: FormEvent): void => {
    event.preventDefault()
    if (!other || other.id === record.id) return setProblem('Name another character, encounter or note.')
    const [here, there] = [label.trim(), reverse.trim()]
    const ends =
      tie?.relation.toId === record.id
        ? { fromId: other.id, toId: record.id, label: there, reverseLabel: here }
        : { fromId: record.id, toId: other.id, label: here, reverseLabel: there }
    const relation = { kind: 'relation', id: tie?.relation.id ?? newId(), ...ends, secret } as const
    if (commit(`relate ${displayName(record)} to ${displayName(other)}`, { put: [relation] })) onClose()
  }
  const remove = ({ relation, other: end }: Tie): void => {
    commit(`remove the relation of ${displayName(record)} to ${displayName(end)}`, { remove: [relation.id] })
    onClose()
  }
  const closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return
    event.stopPropagation()
    onClose()
  }

  return (
    <form aria-label="Relation" className="card relation-form" onSubmit={save} onKeyDown={closeOnEscape}>
      <b className="clip">{displayName(record)}</b>
      <SuggestingInput
        autoFocus
        label="Relation"
        placeholder="member of, owes, found in…"
        value={label}
        onChange={setLabel}
        suggest={suggestLabels}
      />
      <SuggestingInput
        label="To whom or what"
        placeholder="Whom or what"
        aria-invalid={problem !== ''}
        value={name}
        onChange={(typed) => {
          setName(typed)
          setPicked(undefined)
          setProblem('')
        }}
        suggest={suggestRecords}
      />
      {problem && (
        <p role="alert" className="problem small-print">
          {problem}
        </p>
      )}
      <label className="field">
        <span className="clip">On {other ? `the page of ${displayName(other)}` : 'the other page'}</span>
        <TextInput
          label="On the other page"
          placeholder="members, owed by…"
          value={reverse}
          onChange={setReverse}
        />
      </label>
      <Check label="Secret from the players" value={secret} onChange={setSecret} />
      <div className="row wrap">
        <Button small look="primary" type="submit">
          {tie ? 'Save' : 'Add'}
        </Button>
        <Button small onClick={onClose}>
          Cancel
        </Button>
        {tie && (
          <Button small look="danger" onClick={() => remove(tie)}>
            Remove
          </Button>
        )}
      </div>
    </form>
  )
}
