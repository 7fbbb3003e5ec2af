import { useState, type ReactNode } from 'react'
import type { Running } from '../../fights/running'
import { newId } from '../../state/random'
import { Button } from '../../ui/Button'
import { TextInput } from '../../ui/fields'

export function SideAdder({
  send,
  onAdded,
}: Pick<Running, 'send'> & { onAdded: (id: string) => void }): ReactNode {
  const [name, setName] = useState('')
  return (
    <form
      className="row"
      onSubmit={(event) => {
        event.preventDefault()
        const id = newId()
        if (!name.trim() || !send({ type: 'add-side', id, name: name.trim() })) return
        setName('')
        onAdded(id)
      }}
    >
      <TextInput
        className="grow"
        label="A new side"
        placeholder="A new side, such as The Watch"
        value={name}
        onChange={setName}
      />
      <Button type="submit">Add side</Button>
    </form>
  )
}
