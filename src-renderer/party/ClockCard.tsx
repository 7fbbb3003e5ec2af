import type { Character } from '@shared/campaign/character'
import { settingsOf } from '@shared/campaign/lookups'
import {
  clockName,
  DAY_SECONDS,
  dayOf,
  dyingWithin,
  killedByClock,
  timeOf,
  timeToSpare,
} from '@shared/party/clock'
import { duration } from '@shared/rules/injury'
import { displayName } from '@shared/rules/sheet'
import { Pencil, TriangleAlert } from 'lucide-react'
import { useRef, useState, type ReactNode } from 'react'
import { campaign, useSettings } from '../state/campaign'
import { changeSettings } from '../state/settings'
import { Button, IconButton } from '../ui/Button'
import { DurationInput } from '../ui/DurationInput'
import { Field, NumberInput } from '../ui/fields'
import { advanceClock } from './actions'

const STEPS = [60, 5 * 60, 15 * 60, 3600, 8 * 3600, DAY_SECONDS]
const LAST_DAY = 999_999
const MOST_NAMED = 3

const timeLeft = ({ character, seconds }: { character: Character; seconds: number }): string =>
  `${displayName(character)} bleeds out in ${duration(seconds)}.`

function SetClock({ clock }: { clock: number }): ReactNode {
  const set = (next: number): void => changeSettings('set the clock', { clock: next }, 'clock')
  const time = clock % DAY_SECONDS
  return (
    <div className="row wrap ends">
      <Field label="Day">
        <NumberInput
          label="Day"
          min={1}
          max={LAST_DAY}
          value={dayOf(clock)}
          onChange={(day) => set((day - 1) * DAY_SECONDS + time)}
        />
      </Field>
      <Field label="Time">
        <input
          type="time"
          className="input"
          value={timeOf(clock)}
          onChange={({ target }) => target.value && set(clock - time + target.valueAsNumber / 1000)}
        />
      </Field>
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
    if (killedByClock(campaign, seconds).length > 0) setAsked({ seconds, clock: settingsOf(campaign).clock })
    else answer(seconds)
  }
  const dying = asked?.clock === clock ? dyingWithin(running, asked.seconds, rules) : []
  const bleeding = dyingWithin(running, Number.MAX_SAFE_INTEGER)
  const [next] = bleeding
  const safe = timeToSpare(bleeding, rules)
  return (
    <section className="card stack" aria-label="Campaign clock">
      <div className="party-clock">
        <div className="row">
          <p role="status" className="party-time">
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
      {asked && dying.length > 0 ? (
        <div role="alert" className="callout danger-tone row wrap">
          <TriangleAlert aria-hidden className="problem" />
          <p className="party-warning">
            <strong>Letting {duration(asked.seconds)} pass would kill.</strong>{' '}
            {dying.map(timeLeft).join(' ')}
          </p>
          {safe > 0 && (
            <Button onClick={() => answer(safe)}>
              Stop in time for one try at first aid{dying.length > 1 && ' each'}
            </Button>
          )}
          <Button look="danger" onClick={() => answer(asked.seconds)}>
            Advance anyway
          </Button>
          <Button onClick={() => answer(0)}>Not yet</Button>
        </div>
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
