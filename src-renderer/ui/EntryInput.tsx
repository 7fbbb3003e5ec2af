import { useState, type ComponentProps, type ReactNode } from 'react'
import { TextInput } from './fields'

/** A field that adds something, or names what has just been added. While it holds no typing, Undo takes that back. */
export function EntryInput({ onChange, ...props }: ComponentProps<typeof TextInput>): ReactNode {
  const [typed, setTyped] = useState<string | null>(null)
  return (
    <TextInput
      data-untyped={typed === props.value ? undefined : ''}
      {...props}
      onChange={(text) => {
        setTyped(text)
        onChange(text)
      }}
    />
  )
}
