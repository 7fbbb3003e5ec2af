import { ROUND_SECONDS } from '@shared/rules/injury'
import { useState, type ReactNode } from 'react'
import { NumberInput, Select } from '../ui/fields'

const UNITS = [
  [ROUND_SECONDS, 'round'],
  [60, 'minute'],
  [3600, 'hour'],
  [86_400, 'day'],
] as const

interface DurationProps {
  label: string
  seconds: number
  onChange: (seconds: number) => void
}

/** A length of time in the unit of the GM's choice. A part of a unit shows as a whole one. */
export function DurationInput({ label, seconds, onChange }: DurationProps): ReactNode {
  const [unit, setUnit] = useState<number>(
    () => UNITS.findLast(([size]) => size <= seconds)?.[0] ?? ROUND_SECONDS,
  )
  const amount = Math.ceil(seconds / unit)
  return (
    <span className="vitals-duration">
      <NumberInput label={label} min={1} value={amount} onChange={(count) => onChange(count * unit)} />
      <Select<number>
        label={`${label}: unit`}
        value={unit}
        options={UNITS.map(([size, word]) => [size, amount === 1 ? word : `${word}s`])}
        onChange={(size) => {
          setUnit(size)
          onChange(Math.max(1, amount) * size)
        }}
      />
    </span>
  )
}
