import type { Encounter } from '@shared/campaign/encounter'
import { entriesBetween } from '@shared/campaign/log'
import { vehiclesOf } from '@shared/encounter/roster'
import { isSame } from '@shared/same'
import { memo, useLayoutEffect, useRef, useState, type ReactNode } from 'react'
import { campaign } from '../../state/campaign'
import { Button } from '../../ui/Button'
import { useFight } from '../use-fight'
import { LogEntries, type LogEntriesProps } from './LogEntries'
import { useHeldLog } from './use-held-log'

/** Only the latest entries are read and drawn, so a turn costs the same however long the log is. */
const LATEST = 30
const EARLIER = 150
/** Entries are drawn, and dropped from the top, a page at a time: a new one then disturbs only the last page. */
const PAGE = 5

const LogPage = memo(function LogPage(props: LogEntriesProps): ReactNode {
  return (
    <div className="log-page">
      <LogEntries {...props} />
    </div>
  )
}, isSame)

export function FightLog({ encounter, children }: { encounter: Encounter; children?: ReactNode }): ReactNode {
  const { id, logLength } = encounter
  const fight = useFight(encounter)
  const vehicles = fight ? vehiclesOf(fight) : []
  const [shown, setShown] = useState(LATEST)
  const scroller = useRef<HTMLDivElement>(null)
  const first = Math.floor(Math.max(0, logLength - shown) / PAGE) * PAGE
  useHeldLog(id, first, logLength)
  const pages: ReactNode[] = []
  for (let start = first; start < logLength; start += PAGE) {
    const entries = entriesBetween(campaign, id, start, Math.min(start + PAGE, logLength))
    pages.push(<LogPage key={start} entries={entries} vehicles={vehicles} />)
  }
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
        aria-live="off"
        aria-label="What happened"
        tabIndex={0}
        onScroll={({ currentTarget }) => (scrolledBack.current = currentTarget.scrollTop < 0)}
      >
        <div className="fight-log-entries">
          {first > 0 && (
            <Button small look="quiet" onClick={() => setShown(shown + EARLIER)}>
              Show earlier ({first})
            </Button>
          )}
          {pages}
        </div>
      </div>
      {children}
    </section>
  )
}
