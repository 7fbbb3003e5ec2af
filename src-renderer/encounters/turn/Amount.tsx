import type { ReactNode } from 'react'
import { NumberInput } from '../../ui/fields'

interface AmountProps {
  label: string
  value?: number
  min?: number
  max?: number
  onChange: (value: number) => void
}

export function Amount({ label, value = 0, ...rest }: AmountProps): ReactNode {
  return (
    <label className="amount">
      {label}
      <NumberInput label={label} value={value} {...rest} />
    </label>
  )
}
