import type { Action } from '@shared/encounter/actions'
import { thenOn } from '@shared/encounter/countdown/next-action'
import { isFullPhased, type CountdownFight } from '@shared/encounter/fight'
import type { CountdownFighter } from '@shared/encounter/fighter'
import { STANDARD_LAG } from '@shared/rules/lag'
import { useState, type ReactNode } from 'react'
import { Button } from '../../ui/Button'
import { TextInput } from '../../ui/fields'
import { Amount } from './Amount'

/** An action that the rules have no name for. */
export function SomethingElse({
  fight,
  fighter,
  act,
}: {
  fight: CountdownFight
  fighter: CountdownFighter
  act: (action: Action) => void
}): ReactNode {
  const [text, setText] = useState('')
  const [lag, setLag] = useState(STANDARD_LAG)
  const action: Action = { type: 'other', text: text.trim(), lag }
  return (
    <form
      className="row wrap"
      onSubmit={(event) => {
        event.preventDefault()
        act(action)
      }}
    >
      <TextInput
        autoFocus
        className="grow"
        label="What they do"
        placeholder="What they do: bars the door"
        value={text}
        onChange={setText}
      />
      {isFullPhased(fight) && <Amount label="Lag" min={0} value={lag} onChange={setLag} />}
      <Button type="submit">
        Do it {thenOn(fight, fighter, action) && `(${thenOn(fight, fighter, action)})`}
      </Button>
    </form>
  )
}
