import { DAY_SECONDS, dayOf, timeOf } from '@shared/party/clock'
import { useState, type ReactNode } from 'react'
import { notify } from '../state/notices'
import { NumberInput, TextInput } from '../ui/fields'

const LAST_DAY = 999_999

const TIME = /^(\d\d?(?=[:.h])|\d\d)[:.h]?([0-5]\d)\s*(?:([ap])\.?m?\.?)?$/i

/** Seconds since midnight, from `18:30`, `1830` or `6:30 pm`. */
function readTime(text: string): number | null {
  const [, hours, minutes, half] = TIME.exec(text.trim()) ?? []
  if (!hours || Number(hours) > (half ? 12 : 23)) return null
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hours)
  return hour * 3600 + Number(minutes) * 60
}

interface TimeInputProps {
  label: string
  time: number
  onChange: (time: number) => void
}

/** The browser's own time field follows the computer's locale, where the campaign's clock always has 24 hours. */
function TimeInput({ label, time, onChange }: TimeInputProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null)
  const invalid = typed !== null && readTime(typed) === null
  return (
    <TextInput
      label={label}
      className="time-of-day figures"
      aria-invalid={invalid}
      value={typed !== null && (invalid || readTime(typed) === time) ? typed : timeOf(time)}
      onFocus={({ target }) => target.select()}
      onChange={(text) => {
        setTyped(text)
        const read = readTime(text)
        if (read !== null) onChange(read)
      }}
      onBlur={() => {
        if (invalid) notify(`“${typed}” is not a time such as 18:30, so it stays ${timeOf(time)}.`, 'warning')
        setTyped(null)
      }}
    />
  )
}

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
      <TimeInput label={`Time${of}`} time={time} onChange={(typed) => onChange(at - time + typed)} />
    </>
  )
}
