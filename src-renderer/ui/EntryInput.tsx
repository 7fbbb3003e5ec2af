import { useState, type ComponentProps, type ReactNode } from 'react'
import { TextInput } from './fields'

/** A field that adds something, or names what has just been added. While it holds no typing, Undo takes that back. */
export function EntryInput({ onInput, onBlur, ...props }: ComponentProps<typeof TextInput>): ReactNode {
  const [typed, setTyped] = useState<string | null>(null)
  return (
    <TextInput
      data-untyped={typed === props.value ? undefined : ''}
      {...props}
      onInput={(event) => {
        const { value } = event.currentTarget
        setTyped(value === '' && event.nativeEvent.inputType === 'historyUndo' ? null : value)
        onInput?.(event)
      }}
      onBlur={(event) => {
        if (typed === '') setTyped(null)
        onBlur?.(event)
      }}
    />
  )
}
