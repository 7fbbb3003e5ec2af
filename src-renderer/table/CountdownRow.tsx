import { MOST_SEGMENTS, type Countdown } from '@shared/campaign/tracks'
import { hasRunOut, moveCountdown } from '@shared/party/countdowns'
import { displayName } from '@shared/rules/sheet'
import { Minus, Plus, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { commit, update } from '../state/commit'
import { tellNews } from '../state/tell-news'
import { IconButton } from '../ui/Button'
import { NumberInput, TextInput } from '../ui/fields'

export function CountdownRow({ countdown, fresh }: { countdown: Countdown; fresh: boolean }): ReactNode {
  const { id, filled, segments } = countdown
  const name = displayName(countdown)
  const move = (fields: Parameters<typeof moveCountdown>[1]): void => {
    const { change, news } = moveCountdown(countdown, fields)
    if (commit(`the change to ${name}`, change)) tellNews(news)
  }
  return (
    <li className={hasRunOut(countdown) ? 'danger-tone' : 'accent-tone'}>
      <div className="row">
        <TextInput
          label="Countdown"
          placeholder="What is coming?"
          className="bare grow track-name"
          autoFocus={fresh}
          value={countdown.name}
          onChange={(text) =>
            update('countdown', id, 'name the countdown', (draft) => void (draft.name = text))
          }
        />
        {hasRunOut(countdown) && <span className="chip">Run out</span>}
        <IconButton
          small
          icon={X}
          label={`Delete ${name}`}
          onClick={() => commit(`delete ${name}`, { remove: [id] })}
        />
      </div>
      <div className="row track-line">
        <div role="img" aria-label={`${filled} of ${segments} filled`} className="grow countdown-segments">
          {Array.from({ length: segments }, (_, place) => (
            <span key={place} data-filled={place < filled || undefined} />
          ))}
        </div>
        <span className="soft small-print figures">{filled} of</span>
        <NumberInput
          label={`Segments of ${name}`}
          className="bare"
          // The 1 on the way to 12 must not run it out.
          min={Math.min(segments, filled + 1)}
          max={MOST_SEGMENTS}
          value={segments}
          onChange={(count) => move({ segments: count })}
        />
        <IconButton
          small
          icon={Minus}
          label={`Empty a segment of ${name}`}
          disabled={filled === 0}
          onClick={() => move({ filled: filled - 1 })}
        />
        <IconButton
          small
          look={undefined}
          icon={Plus}
          label={`Fill a segment of ${name}`}
          disabled={hasRunOut(countdown)}
          onClick={() => move({ filled: filled + 1 })}
        />
      </div>
    </li>
  )
}
