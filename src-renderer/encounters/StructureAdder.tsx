import { STRUCTURE_TOUGHNESS } from '@shared/rules/wreckage'
import { useState, type ReactNode } from 'react'
import { Button } from '../ui/Button'
import { Field, NumberInput, TextInput } from '../ui/fields'

interface StructureAdderProps {
  autoFocus?: boolean
  /** Where it is refused, what was typed stays. */
  onAdd: (name: string, toughness: number) => boolean
}

export function StructureAdder({ autoFocus, onAdd }: StructureAdderProps): ReactNode {
  const { house, average, skyscraper } = STRUCTURE_TOUGHNESS
  const [name, setName] = useState('')
  const [toughness, setToughness] = useState<number>(average)
  return (
    <form
      className="row wrap ends"
      onSubmit={(event) => {
        event.preventDefault()
        if (onAdd(name.trim() || 'Building', toughness)) setName('')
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
      <Button type="submit">Add structure</Button>
      <span className="soft small-print">
        A house is {house}, most buildings {average}, a skyscraper {skyscraper}.
      </span>
    </form>
  )
}
