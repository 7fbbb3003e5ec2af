import { useEffect, useRef, type ReactNode } from 'react'
import { useRefusal } from '../../fights/gesture'
import { JoinedButton } from '../../fights/OfferButton'

/** Why the last command was not played. What the rules forbid, the GM can still allow. */
export function RefusalNote({ encounterId }: { encounterId: string }): ReactNode {
  const refused = useRefusal((state) => state.refused)
  const note = useRef<HTMLDivElement>(null)
  useEffect(() => void note.current?.scrollIntoView({ block: 'nearest' }), [refused])
  if (refused?.encounterId !== encounterId) return null
  const { command, refusal } = refused
  return (
    <div ref={note} role="alert" className="callout danger-tone row">
      <p className="grow">{refusal.reason}</p>
      {refusal.kind === 'forbidden' && (
        <JoinedButton
          small
          offer={{ label: 'Do it anyway', key: 'Y', command: { ...command, force: true } }}
        />
      )}
    </div>
  )
}
