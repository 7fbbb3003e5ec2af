import { memo, useState, type ReactNode } from 'react'
import type { Running } from '../../fights/running'
import { TextInput } from '../../ui/fields'

export const LogNote = memo(function LogNote({ send }: Pick<Running, 'send'>): ReactNode {
  const [text, setText] = useState('')
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault()
        if (text.trim() && send({ type: 'note', text: text.trim() })) setText('')
      }}
    >
      <TextInput
        className="bare"
        label="Write in the log"
        placeholder="Write in the log"
        maxLength={2000}
        value={text}
        onChange={setText}
      />
    </form>
  )
})
