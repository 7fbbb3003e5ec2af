import type { Condition } from '@shared/rules/vitals'
import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { IconButton } from '../ui/Button'
import { DurationInput } from '../ui/DurationInput'
import { Check, NumberInput, Select, TextInput, type Options } from '../ui/fields'
import type { VitalsProps } from './vitals-edit'

const SCOPES: Options<Condition['affects']> = [
  ['everything', 'to everything'],
  ['actions', 'to actions'],
  ['defence', 'to defence'],
]

/** In a fight, adding a condition and filling it in are one line of the log. */
export const conditionKey = (index: number): string => `condition-${index}`

/** `fresh` is the place of a condition that has just been added, and so wants its name. */
export function ConditionList({
  vitals,
  fresh,
  onChange,
}: VitalsProps & { fresh: number | null }): ReactNode {
  return vitals.conditions.map((condition, index) => {
    const name = condition.name.trim() || 'the condition'
    const set = (fields: Partial<Condition>): void =>
      onChange(
        (draft) => void draft.conditions.splice(index, 1, { ...condition, ...fields }),
        'set a condition',
        conditionKey(index),
      )
    return (
      <li key={index} className="vitals-item">
        <TextInput
          label="Condition name"
          className="vitals-name"
          placeholder="Name it"
          autoFocus={index === fresh}
          value={condition.name}
          onChange={(text) => set({ name: text })}
        />
        <NumberInput
          label="Condition modifier"
          value={condition.modifier}
          onChange={(modifier) => set({ modifier })}
        />
        <Select
          label="What it affects"
          value={condition.affects}
          options={SCOPES}
          onChange={(affects) => set({ affects })}
        />
        <span className="vitals-timer">
          <Check
            label={condition.endsIn === null ? 'Wears off' : 'Wears off in'}
            value={condition.endsIn !== null}
            onChange={(timed) => set({ endsIn: timed ? 60 : null })}
          />
          {condition.endsIn !== null && (
            <DurationInput
              label="Time to wear off"
              seconds={condition.endsIn}
              onChange={(endsIn) => set({ endsIn })}
            />
          )}
        </span>
        <IconButton
          small
          label={`Lift ${name}`}
          icon={X}
          onClick={() => onChange((draft) => void draft.conditions.splice(index, 1), `lift ${name}`)}
        />
      </li>
    )
  })
}
