import { useState, type ComponentProps, type ReactNode } from 'react'
import { TextInput } from './fields'

/** A record's name. A new record puts the focus here, so until something is typed Undo takes back the record. */
export function TitleInput(props: ComponentProps<typeof TextInput>): ReactNode {
  const [typed, setTyped] = useState(false)
  return (
    <TextInput
      {...props}
      data-untyped={typed && props.value !== '' ? undefined : ''}
      onInput={() => setTyped(true)}
      onBlur={() => setTyped(false)}
    />
  )
}
