import { MOST_PEOPLE, type Crowd } from '@shared/encounter/fight'
import { AVERAGE_SCORE } from '@shared/rules/sheet'
import { useState, type ReactNode } from 'react'
import { Button } from '../ui/Button'
import { Field, NumberInput, TextInput } from '../ui/fields'

const USUAL_CROWD = 20

interface CrowdAdderProps {
  autoFocus?: boolean
  /** Where it is refused, what was typed stays. */
  onAdd: (crowd: Pick<Crowd, 'name' | 'people' | 'toughness'>) => boolean
}

export function CrowdAdder({ autoFocus, onAdd }: CrowdAdderProps): ReactNode {
  const [name, setName] = useState('')
  const [people, setPeople] = useState(USUAL_CROWD)
  const [toughness, setToughness] = useState(AVERAGE_SCORE)
  return (
    <form
      className="row wrap ends"
      onSubmit={(event) => {
        event.preventDefault()
        if (onAdd({ name: name.trim() || 'Bystanders', people, toughness })) setName('')
        event.currentTarget.querySelector('input')?.focus()
      }}
    >
      <Field label="Crowd">
        <TextInput
          autoFocus={autoFocus}
          label="Crowd"
          placeholder="Bystanders"
          data-unadded={name.trim() ? '' : undefined}
          value={name}
          onChange={setName}
        />
      </Field>
      <Field label="Toughness">
        <NumberInput label="Their Toughness" value={toughness} onChange={setToughness} />
      </Field>
      <Field label="People">
        <NumberInput
          className="head-count"
          label="People"
          min={1}
          max={MOST_PEOPLE}
          value={people}
          onChange={setPeople}
        />
      </Field>
      <Button type="submit">Add crowd</Button>
    </form>
  )
}
