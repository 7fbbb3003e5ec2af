import type { Character } from '@shared/campaign/character'
import { settingsOf } from '@shared/campaign/lookups'
import type { TimedEvent } from '@shared/campaign/tracks'
import {
  clockName,
  DAY_SECONDS,
  dyingWithin,
  eventsWithin,
  killedByClock,
  timeToSpare,
} from '@shared/party/clock'
import { duration } from '@shared/rules/injury'
import { Pencil, TriangleAlert } from 'lucide-react'
import { useRef, useState, type ReactNode } from 'react'
import { campaign, useRecords, useSettings } from '../state/campaign'
import { changeSettings } from '../state/settings'
import { Button, IconButton } from '../ui/Button'
import { DurationInput } from '../ui/DurationInput'
import { advanceClock } from './actions'
import { ClockWarning, MOST_NAMED, timeLeft } from './ClockWarning'
import { TimeFields } from './TimeFields'

const STEPS = [60, 5 * 60, 15 * 60, 3600, 8 * 3600, DAY_SECONDS]

/** An advance that ends just as an event happens has stopped there already. */
const eventsPassed = (seconds: number): TimedEvent[] => eventsWithin(campaign, seconds - 1)

function SetClock({ clock }: { clock: number }): ReactNode {
  return (
    <div className="row wrap">
      <TimeFields at={clock} onChange={(next) => changeSettings('set the clock', { clock: next }, 'clock')} />
      <p className="soft small-print">This only changes the date. Nobody’s clocks run.</p>
    </div>
  )
}

/** `running` are the characters whose clocks this one runs. */
export function ClockCard({ running }: { running: readonly Character[] }): ReactNode {
  const { clock, rules } = useSettings()
  const [custom, setCustom] = useState(30 * 60)
  const [setting, setSetting] = useState(false)
  const [asked, setAsked] = useState<{ seconds: number; clock: number } | null>(null)
  const asker = useRef<Element>(null)
  const answer = (seconds: number): void => {
    setAsked(null)
    if (seconds > 0) advanceClock(seconds)
    if (asker.current instanceof HTMLElement) asker.current.focus()
  }
  const ask = (seconds: number): void => {
    asker.current = document.activeElement
    if (killedByClock(campaign, seconds).length + eventsPassed(seconds).length > 0)
      setAsked({ seconds, clock: settingsOf(campaign).clock })
    else answer(seconds)
  }
  const dying = asked?.clock === clock ? dyingWithin(running, asked.seconds, rules) : []
  useRecords('event')
  const events = asked?.clock === clock ? eventsPassed(asked.seconds) : []
  const bleeding = dyingWithin(running, Number.MAX_SAFE_INTEGER)
  const [next] = bleeding
  const safe = timeToSpare(bleeding, rules)
  return (
    <section className="card stack clock" aria-label="Campaign clock">
      <div className="clock-bar">
        <div className="row">
          <p role="status" className="clock-time">
            {clockName(clock)}
          </p>
          <IconButton
            label="Set the date"
            icon={Pencil}
            aria-pressed={setting}
            onClick={() => setSetting(!setting)}
          />
        </div>
        <div className="row wrap">
          {STEPS.map((seconds) => (
            <Button key={seconds} onClick={() => ask(seconds)}>
              +{duration(seconds)}
            </Button>
          ))}
        </div>
        <div className="row wrap">
          <DurationInput label="Time to pass" seconds={custom} onChange={setCustom} />
          <Button onClick={() => ask(custom)}>Advance</Button>
        </div>
      </div>
      {setting && <SetClock clock={clock} />}
      {asked && dying.length + events.length > 0 ? (
        <ClockWarning seconds={asked.seconds} dying={dying} events={events} safe={safe} onAnswer={answer} />
      ) : (
        next && (
          <p className="row problem">
            <TriangleAlert aria-hidden />
            {bleeding.slice(0, MOST_NAMED).map(timeLeft).join(' ')}
            {bleeding.length > MOST_NAMED && ` And ${bleeding.length - MOST_NAMED} more.`}
          </p>
        )
      )}
    </section>
  )
}
