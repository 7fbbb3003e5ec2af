import { partyOf, settingsOf } from '@shared/campaign/lookups'
import type { CampaignRecord } from '@shared/campaign/records'
import { newContest } from '@shared/party/contests'
import { newCountdown } from '@shared/party/countdowns'
import { choiceOf } from '@shared/rules/score-tests'
import { Plus } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { campaign, useRecords } from '../state/campaign'
import { commit } from '../state/commit'
import { notify } from '../state/notices'
import { newId } from '../state/random'
import { Button } from '../ui/Button'
import { ContestCard } from './ContestCard'
import { CountdownRow } from './CountdownRow'
import { EventRow } from './EventRow'

const HOUR = 3600

/** Contests, countdowns and events. A kind of which there is none takes no room. */
export function Tracks(): ReactNode {
  const contests = useRecords('contest')
  const countdowns = useRecords('countdown')
  const events = useRecords('event').toSorted((one, other) => one.at - other.at)
  const [freshId, setFreshId] = useState<string | null>(null)
  const add = (label: string, record: CampaignRecord): void => {
    if (commit(label, { put: [record] })) setFreshId(record.id)
  }
  const addContest = (): void => {
    const first = partyOf(campaign)[0] ?? campaign.all('character')[0]
    if (!first) return notify('A contest needs a character. Add one first.', 'warning')
    add('begin a contest', newContest(newId(), { characterId: first.id, score: choiceOf(['Athletics']) }))
  }
  const addEvent = (): void => {
    const at = (Math.floor(settingsOf(campaign).clock / HOUR) + 1) * HOUR
    add('add an event', { kind: 'event', id: newId(), name: '', at })
  }
  return (
    <>
      <div className="row track-adders">
        <Button
          small
          icon={Plus}
          aria-label="Add a contest"
          title="A chase or an interrogation"
          onClick={addContest}
        >
          Contest
        </Button>
        <Button
          small
          icon={Plus}
          aria-label="Add a countdown"
          onClick={() => add('add a countdown', newCountdown(newId()))}
        >
          Countdown
        </Button>
        <Button small icon={Plus} aria-label="Add an event" title="At a time on the clock" onClick={addEvent}>
          Event
        </Button>
      </div>
      {contests.map((contest) => (
        <ContestCard key={contest.id} contest={contest} fresh={contest.id === freshId} />
      ))}
      {countdowns.length > 0 && (
        <ul className="card plain-list tracks" aria-label="Countdowns">
          {countdowns.map((countdown) => (
            <CountdownRow key={countdown.id} countdown={countdown} fresh={countdown.id === freshId} />
          ))}
        </ul>
      )}
      {events.length > 0 && (
        <ul className="card plain-list tracks" aria-label="Events">
          {events.map((event) => (
            <EventRow key={event.id} event={event} fresh={event.id === freshId} />
          ))}
        </ul>
      )}
    </>
  )
}
