import { useEffect, useRef, type ReactNode } from 'react'
import { play, useRefusal } from '../../fights/gesture'
import { Button } from '../../ui/Button'

/** Why the last command was not played. What the rules forbid, the GM can still allow. */
export function RefusalNote(): ReactNode {
  const refused = useRefusal((state) => state.refused)
  const note = useRef<HTMLDivElement>(null)
  useEffect(() => void note.current?.scrollIntoView({ block: 'nearest' }), [refused])
  if (!refused) return null
  const { encounterId, command, refusal } = refused
  return (
    <div ref={note} role="alert" className="callout danger-tone row">
      <p className="grow">{refusal.reason}</p>
      {refusal.kind === 'forbidden' && (
        <Button small keys="Y" onClick={() => play(encounterId, { ...command, force: true })}>
          Do it anyway
        </Button>
      )}
    </div>
  )
}
