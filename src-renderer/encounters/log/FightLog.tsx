import { logId, type Encounter } from '@shared/campaign/encounter'
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react'
import { campaign } from '../../state/campaign'
import { Button } from '../../ui/Button'
import { LogEntries } from './LogEntries'

/** Only the latest entries are read and drawn, so a turn costs the same however long the log is. */
const PAGE = 30

export function FightLog({ encounter, children }: { encounter: Encounter; children?: ReactNode }): ReactNode {
  const { id, logLength } = encounter
  const [shown, setShown] = useState(PAGE)
  const scroller = useRef<HTMLDivElement>(null)
  const first = Math.max(0, logLength - shown)
  const entries = Array.from(
    { length: logLength - first },
    (_, index) => campaign.get('log', logId(id, first + index)) ?? [],
  ).flat()
  const scrolledBack = useRef(false)

  // The column is reversed, so that it rests at its newest line; a new entry brings a reader back to it.
  useLayoutEffect(() => {
    if (scrolledBack.current) scroller.current?.scrollTo({ top: 0 })
  }, [logLength])

  return (
    <section className="fight-log" aria-label="Log">
      <div
        ref={scroller}
        className="fight-log-scroller"
        role="log"
        aria-label="What happened"
        tabIndex={0}
        onScroll={({ currentTarget }) => (scrolledBack.current = currentTarget.scrollTop < 0)}
      >
        <div className="fight-log-entries">
          {first > 0 && (
            <Button small look="quiet" onClick={() => setShown(shown + PAGE * 5)}>
              Show earlier ({first})
            </Button>
          )}
          <LogEntries entries={entries} />
        </div>
      </div>
      {children}
    </section>
  )
}
