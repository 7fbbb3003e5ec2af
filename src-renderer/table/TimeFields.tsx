import { DAY_SECONDS, dayOf, timeOf } from '@shared/party/clock'
import type { ReactNode } from 'react'
import { NumberInput } from '../ui/fields'

const LAST_DAY = 999_999

interface TimeProps {
  /** Follows “Day” and “Time” in the fields' names. */
  of?: string
  at: number
  onChange: (at: number) => void
}

/** A day and a time on the campaign's clock. */
export function TimeFields({ of = '', at, onChange }: TimeProps): ReactNode {
  const time = at % DAY_SECONDS
  return (
    <>
      <label className="vitals-pool">
        Day
        <NumberInput
          label={`Day${of}`}
          min={1}
          max={LAST_DAY}
          value={dayOf(at)}
          onChange={(day) => onChange((day - 1) * DAY_SECONDS + time)}
        />
      </label>
      <input
        type="time"
        aria-label={`Time${of}`}
        className="input"
        value={timeOf(at)}
        onChange={({ target }) => target.value && onChange(at - time + target.valueAsNumber / 1000)}
      />
    </>
  )
}
