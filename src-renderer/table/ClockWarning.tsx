import type { TimedEvent } from '@shared/campaign/tracks'
import type { Dying } from '@shared/party/clock'
import { duration } from '@shared/rules/injury'
import { displayName } from '@shared/rules/sheet'
import { TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { useSettings } from '../state/campaign'
import { Button } from '../ui/Button'

export const MOST_NAMED = 3

export const timeLeft = ({ character, seconds }: Dying): string =>
  `${displayName(character)} bleeds out in ${duration(seconds)}.`

interface WarningProps {
  /** The time that was asked for. */
  seconds: number
  dying: Dying[]
  /** Those that it would run past. */
  events: TimedEvent[]
  /** What can pass and leave time for first aid. */
  safe: number
  onAnswer: (seconds: number) => void
}

/** Stands in the way of an advance that would kill someone or run past an event. */
export function ClockWarning({ seconds, dying, events, safe, onAnswer }: WarningProps): ReactNode {
  const { clock } = useSettings()
  const untilEvent = events[0] && events[0].at - clock
  const kills = dying.length > 0
  return (
    <div role="alert" className={`callout ${kills ? 'danger' : 'warn'}-tone row wrap`}>
      <TriangleAlert aria-hidden className={kills ? 'problem' : undefined} />
      <p className="clock-warning">
        <strong>
          {kills ? 'Someone would die' : 'Something happens'} within {duration(seconds)}.
        </strong>{' '}
        {[
          ...dying.map(timeLeft),
          ...events
            .slice(0, MOST_NAMED)
            .map((event) => `In ${duration(event.at - clock)}: ${displayName(event)}.`),
        ].join(' ')}
      </p>
      {untilEvent && dying.every((each) => each.seconds > untilEvent) && (
        <Button onClick={() => onAnswer(untilEvent)}>Stop at the event</Button>
      )}
      {kills && safe > 0 && (
        <Button onClick={() => onAnswer(safe)}>
          Stop in time for one try at first aid{dying.length > 1 && ' each'}
        </Button>
      )}
      <Button look={kills ? 'danger' : undefined} onClick={() => onAnswer(seconds)}>
        Advance anyway
      </Button>
      <Button onClick={() => onAnswer(0)}>Not yet</Button>
    </div>
  )
}
