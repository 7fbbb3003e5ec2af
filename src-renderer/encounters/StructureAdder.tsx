import { MOST_PEOPLE, type Structure } from '@shared/encounter/fight'
import { structureWarnings } from '@shared/library/warnings'
import { readStructure } from '@shared/notation/structure'
import { STRUCTURE_TOUGHNESS } from '@shared/rules/wreckage'
import { useState, type ReactNode } from 'react'
import { warnOf } from '../state/notices'
import { Button } from '../ui/Button'
import { Field, NumberInput, TextInput } from '../ui/fields'

interface StructureAdderProps {
  autoFocus?: boolean
  /** Where it is refused, what was typed stays. */
  onAdd: (structure: Pick<Structure, 'name' | 'toughness' | 'people'>) => boolean
}

export function StructureAdder({ autoFocus, onAdd }: StructureAdderProps): ReactNode {
  const { house, average, skyscraper } = STRUCTURE_TOUGHNESS
  const [name, setName] = useState('')
  const [toughness, setToughness] = useState<number>(average)
  const [people, setPeople] = useState(0)
  return (
    <form
      className="row wrap ends"
      onSubmit={(event) => {
        event.preventDefault()
        const typed = readStructure(name)
        const added = { name: typed.name || 'Building', toughness: typed.toughness ?? toughness, people }
        if (onAdd(added)) {
          setName('')
          warnOf(structureWarnings(added))
        }
        event.currentTarget.querySelector('input')?.focus()
      }}
    >
      <Field label="Structure">
        <TextInput
          autoFocus={autoFocus}
          label="Structure"
          placeholder="Water tower"
          data-unadded={name.trim() ? '' : undefined}
          value={name}
          onChange={setName}
        />
      </Field>
      <Field label="Toughness">
        <NumberInput label="Toughness" value={toughness} onChange={setToughness} />
      </Field>
      <Field label="People inside">
        <NumberInput
          className="head-count"
          label="People inside"
          min={0}
          max={MOST_PEOPLE}
          value={people}
          onChange={setPeople}
        />
      </Field>
      <Button type="submit">Add structure</Button>
      <span className="soft small-print">
        A house has Toughness {house}, most buildings {average}, a skyscraper {skyscraper}.
      </span>
    </form>
  )
}
