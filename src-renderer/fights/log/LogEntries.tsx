import './log.css'
import type { LogEntry } from '@shared/campaign/encounter'
import { isOrderRoll } from '@shared/encounter/events'
import { narrate, type NameOf, type Passage } from '@shared/encounter/narrate'
import { isSame } from '@shared/same'
import { memo, useState, type ReactNode } from 'react'
import { namerOf } from './read-log'
import { hasWorkings, Workings } from './Workings'

function toneOf({ events }: Passage): string {
  if (events.some(isOrderRoll)) return 'routine'
  const grave = events.some(
    (event) =>
      ('severity' in event && event.severity) ||
      ('lost' in event && event.lost > 0) ||
      ('passed' in event && !event.passed),
  )
  return grave ? 'grave' : ''
}

function LogPassage({
  passage,
  nameOf,
  unfolded,
}: {
  passage: Passage
  nameOf: NameOf
  unfolded: boolean
}): ReactNode {
  const [open, setOpen] = useState(unfolded)
  const { text, events } = passage
  if (events[0]?.type === 'round') return <p className="log-round eyebrow">{text}</p>
  if (!events.some(hasWorkings)) return <p className="log-line">{text}</p>
  return (
    <div>
      <button className={`log-line ${toneOf(passage)}`} aria-expanded={open} onClick={() => setOpen(!open)}>
        {text}
      </button>
      {open && (
        <div className="workings">
          {events.map((event, index) => (
            <Workings key={index} event={event} nameOf={nameOf} />
          ))}
        </div>
      )}
    </div>
  )
}

type Entry = Pick<LogEntry, 'id' | 'names' | 'events'>

const LogGesture = memo(function LogGesture({
  entry,
  vehicles,
  unfolded,
}: {
  entry: Entry
  vehicles: string[]
  unfolded: boolean
}): ReactNode {
  const nameOf = namerOf(entry)
  return (
    <div className="log-gesture">
      {narrate(entry.events, nameOf, vehicles).map((passage, index) => (
        <LogPassage key={index} passage={passage} nameOf={nameOf} unfolded={unfolded} />
      ))}
    </div>
  )
}, isSame)

export interface LogEntriesProps {
  entries: readonly Entry[]
  /** The fight's, by id. */
  vehicles: string[]
  /** Shows the dice at once. */
  unfolded?: boolean
}

/** Each result as a sentence that opens to show its dice, oldest first. */
export function LogEntries({ entries, vehicles, unfolded = false }: LogEntriesProps): ReactNode {
  return entries.map((entry) => (
    <LogGesture key={entry.id} entry={entry} vehicles={vehicles} unfolded={unfolded} />
  ))
}
