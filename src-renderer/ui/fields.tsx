import { LIMITS } from '@shared/limits'
import { plainDigits } from '@shared/notation/markup'
import { clamp, counted, withCommas } from '@shared/numbers'
import { useId, useRef, useState, type ComponentProps, type ReactNode } from 'react'
import { notify } from '../state/notices'
import { takeBackTyping } from '../state/undo'

/** `label` is for screen readers; wrap a control in `Field` to show it too. */
type Control<Tag extends 'input' | 'textarea' | 'select', T> = Omit<
  ComponentProps<Tag>,
  'value' | 'onChange'
> & {
  label: string
  value: T
  onChange: (value: T) => void
}

export type Options<T> = readonly (readonly [value: T, text: string])[]

export function Field({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <label className="field">
      <span>{label}</span>
      {children}
    </label>
  )
}

/** The browser's own `maxLength` would cut a paste short without a word, so it is never passed on. */
export function fits(text: { length: number }, label: string, most: number): boolean {
  if (text.length <= most) return true
  const [limit, length] = [counted(most, 'character'), withCommas(text.length)]
  notify(`“${label}” holds at most ${limit}. That would make ${length}, so nothing was added.`, 'warning')
  return false
}

export function TextInput(props: Control<'input', string>): ReactNode {
  const { label, onChange, maxLength = LIMITS.nameLength, className = '', ...rest } = props
  return (
    <input
      aria-label={label}
      className={`input ${className}`}
      onChange={({ target }) => fits(target.value, label, maxLength) && onChange(target.value)}
      {...rest}
    />
  )
}

export function TextArea(props: Control<'textarea', string>): ReactNode {
  const { label, onChange, maxLength = LIMITS.textLength, className = '', ...rest } = props
  return (
    <textarea
      aria-label={label}
      className={`input ${className}`}
      onChange={({ target }) => fits(target.value, label, maxLength) && onChange(target.value)}
      {...rest}
    />
  )
}

type NumberProps = Control<'input', number> & {
  min?: number
  max?: number
  /** A number with lasting effects. It may only be on the way to another, so it waits for the typing to end. */
  drastic?: number
}

/** Reports each whole number in range as it is typed. Anything else is marked, and undone on leaving the field. */
export function NumberInput(props: NumberProps): ReactNode {
  const {
    label,
    value,
    onChange,
    min = -LIMITS.score,
    max = LIMITS.score,
    drastic,
    className = '',
    ...rest
  } = props
  const [typed, setTyped] = useState<string | null>(null)
  // The digits on the way to a refused number have been reported, so leaving must take them back.
  const beforeTyping = useRef(value)
  const read = (text: string): number | null => {
    const figure = plainDigits(text.normalize('NFKC')).replace('−', '-')
    const number = Number(figure)
    return /^\s*[-+]?\d+\s*$/.test(figure) && number >= min && number <= max ? number || 0 : null
  }
  const invalid = typed !== null && read(typed) === null
  const waits = typed !== null && read(typed) === drastic && value !== drastic
  const range = `whole number from ${min} to ${max}`
  return (
    <input
      aria-label={label}
      aria-invalid={invalid}
      title={invalid ? `A ${range}` : undefined}
      className={`input number ${className}`}
      inputMode="numeric"
      value={typed !== null && (invalid || waits || read(typed) === value) ? typed : value}
      onFocus={(event) => event.target.select()}
      onBlur={() => {
        const was = beforeTyping.current
        if (waits) onChange(drastic)
        if (invalid && !takeBackTyping() && was !== value) onChange(was)
        if (invalid && typed.trim())
          notify(`${label}: “${typed}” is not a ${range}, so it stays ${was}.`, 'warning')
        setTyped(null)
      }}
      onChange={({ target }) => {
        if (!fits(target.value, label, LIMITS.nameLength)) return
        if (typed === null) beforeTyping.current = value
        setTyped(target.value)
        const number = read(target.value)
        if (number !== null && number !== drastic) onChange(number)
      }}
      onKeyDown={(event) => {
        if (waits && (event.key === 'Enter' || event.key === 'Escape')) onChange(drastic)
        const step = { ArrowUp: 1, ArrowDown: -1 }[event.key]
        if (!step) return
        event.preventDefault()
        setTyped(null)
        onChange(clamp((waits ? drastic : value) + step, min, max))
      }}
      {...rest}
    />
  )
}

export function Select<T>(props: Control<'select', T> & { options: Options<T> }): ReactNode {
  const { label, value, options, onChange, className = '', ...rest } = props
  return (
    <select
      aria-label={label}
      className={`input ${className}`}
      value={options.findIndex(([option]) => option === value)}
      onChange={({ target }) => {
        const chosen = options[target.selectedIndex]
        if (chosen) onChange(chosen[0])
      }}
      {...rest}
    >
      {options.map(([, text], index) => (
        <option key={index} value={index}>
          {text}
        </option>
      ))}
    </select>
  )
}

export function Check({ label, value, onChange, title, ...rest }: Control<'input', boolean>): ReactNode {
  return (
    <label className="check" title={title}>
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.target.checked)} {...rest} />
      {label}
      {rest['aria-keyshortcuts'] && <kbd aria-hidden>{rest['aria-keyshortcuts']}</kbd>}
    </label>
  )
}

interface SegmentsProps<T> {
  label: string
  value: T
  options: Options<T>
  onChange: (value: T) => void
}

/** A short choice with every option in view. */
export function Segments<T>({ label, value, options, onChange }: SegmentsProps<T>): ReactNode {
  const name = useId()
  return (
    <div role="radiogroup" aria-label={label} className="segments">
      {options.map(([option, text], index) => (
        <label key={index}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {text}
        </label>
      ))}
    </div>
  )
}
