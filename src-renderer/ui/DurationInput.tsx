import { ROUND_SECONDS } from '@shared/rules/injury'
import { useState, type ReactNode } from 'react'
import { NumberInput, Select } from './fields'

const UNITS = [
  [1, 'second'],
  [ROUND_SECONDS, 'round'],
  [60, 'minute'],
  [3600, 'hour'],
  [86_400, 'day'],
] as const

interface DurationProps {
  label: string
  seconds: number
  /** Another unit shows the same time, where otherwise it keeps the number. For a clock that can kill. */
  converts?: boolean
  onChange: (seconds: number) => void
}

const unitWithin = (seconds: number): number => UNITS.findLast(([size]) => size <= seconds)?.[0] ?? 1

/** The largest that leaves out little: 119 minutes are not 1 hour. */
const closeUnit = (seconds: number): number =>
  UNITS.findLast(([size]) => size <= seconds && (seconds % size === 0 || seconds >= 10 * size))?.[0] ?? 1

/** A length of time in the unit of the GM's choice, or a smaller once it runs low. It never shows more than is left. */
export function DurationInput({ label, seconds, converts, onChange }: DurationProps): ReactNode {
  const [chosen, setUnit] = useState(() => unitWithin(seconds))
  const unit = Math.min(chosen, converts ? unitWithin(seconds) : closeUnit(seconds))
  const amount = Math.floor(seconds / unit)
  const set = (count: number, size: number): void => {
    setUnit(size)
    onChange(Math.max(1, count) * size)
  }
  return (
    <span className="vitals-duration">
      <NumberInput label={label} min={1} value={amount} onChange={(count) => set(count, unit)} />
      <Select<number>
        label={`${label}: unit`}
        value={unit}
        options={UNITS.filter(([size]) => !converts || size <= seconds).map(([size, word]) => [
          size,
          amount === 1 ? word : `${word}s`,
        ])}
        onChange={(size) =>
          converts ? setUnit(size) : set(unit === chosen ? amount : Math.round(seconds / size), size)
        }
      />
    </span>
  )
}
