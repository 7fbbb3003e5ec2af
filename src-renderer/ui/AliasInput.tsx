import { useState, type ReactNode } from 'react'
import { notify } from '../state/notices'
import { TextInput } from './fields'

interface AliasInputProps {
  label: string
  value: string
  /** Never called with an empty alias. */
  onChange: (alias: string) => void
  placeholder?: string
}

/**
 * What the players call someone. It saves only on Enter or when it is left, and an emptied field keeps the old alias:
 * saving a blank would give the players the real name.
 */
export function AliasInput({ label, value, onChange, placeholder }: AliasInputProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null)
  const finish = (): void => {
    const alias = typed?.trim() ?? value
    setTyped(null)
    if (alias === value) return
    if (alias !== '') onChange(alias)
    else notify(`The players still see “${value}”. To give them the real name, use Reveal.`, 'warning')
  }
  return (
    <TextInput
      label={label}
      placeholder={placeholder}
      dir="auto"
      autoComplete="off"
      value={typed ?? value}
      onChange={setTyped}
      onKeyDown={(event) => {
        if (typed === null) return
        if (event.key === 'Enter') finish()
        else if (event.key === 'Escape') setTyped(null)
        else return
        event.preventDefault()
        event.stopPropagation()
      }}
      // The field stays the active element when it is the whole window that loses the focus.
      onBlur={({ target }) => document.activeElement !== target && finish()}
    />
  )
}
