import { mayBeShown } from '@shared/campaign/note'
import { sortCharacters } from '@shared/library/sorting'
import type { PrintJob } from '@shared/print/job'
import { displayName } from '@shared/rules/sheet'
import { useMemo, type ReactNode } from 'react'
import { campaign, useRecords } from '../state/campaign'
import { Check, Field, Select } from '../ui/fields'
import type { Choice } from './choice'
import { RecordPicker } from './RecordPicker'
import { KNOWLEDGE } from '@shared/night/knowledge'

interface SubjectPickerProps {
  choice: Choice
  edition: PrintJob['edition']
  onChange: (change: Partial<Choice>) => void
}

/** The characters, notes or encounters that the chosen kind of document needs. */
export function SubjectPicker({ choice, edition, onChange }: SubjectPickerProps): ReactNode {
  const library = useRecords('character')
  const characters = useMemo(() => sortCharacters(library, 'name'), [library])
  const encounters = useRecords('encounter')
  const notes = useRecords('note')
  // Only a campaign that has been played has anything to put on that page.
  const hasKnowledge = useRecords('night').length > 0 || choice.noteIds.includes(KNOWLEDGE.id)
  const handouts = useMemo(
    () => [...notes.filter(mayBeShown), ...(hasKnowledge ? [KNOWLEDGE] : [])],
    [notes, hasKnowledge],
  )

  switch (choice.type) {
    case 'sheets':
    case 'cards': {
      const unticked = choice.reinforcementIds.filter((id) => !choice.characterIds.includes(id))
      const names = unticked.flatMap((id) => campaign.get('character', id) ?? []).map(displayName)
      return (
        <>
          <RecordPicker
            label="Characters"
            records={characters}
            chosen={choice.characterIds}
            onChange={(characterIds) => onChange({ characterIds })}
          />
          {names.length > 0 && (
            <p className="soft small-print">Still to arrive, and not ticked: {names.join(', ')}.</p>
          )}
        </>
      )
    }
    case 'encounter':
      if (encounters.length === 0) return <p className="soft">This campaign has no encounters yet.</p>
      return (
        <Field label="Encounter">
          <Select
            label="Encounter"
            value={choice.encounterIds[0] ?? ''}
            options={[
              ['', 'Choose one'],
              ...encounters.map(
                (each) => [each.id, `${displayName(each)}${each.fight?.over ? ' (finished)' : ''}`] as const,
              ),
            ]}
            onChange={(id) => onChange({ encounterIds: id ? [id] : [] })}
          />
        </Field>
      )
    case 'pack':
      return (
        <>
          <RecordPicker
            label={edition === 'gm' ? 'Notes' : 'Handouts and known notes'}
            records={edition === 'gm' ? notes : handouts}
            chosen={choice.noteIds}
            onChange={(noteIds) => onChange({ noteIds })}
          />
          <RecordPicker
            label="Encounters"
            records={encounters}
            chosen={choice.encounterIds}
            onChange={(encounterIds) => onChange({ encounterIds })}
          />
          <Check
            label="With the characters in them"
            value={!choice.withoutCast}
            onChange={(withCast) => onChange({ withoutCast: !withCast })}
          />
        </>
      )
    default:
      return null
  }
}
