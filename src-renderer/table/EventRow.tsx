import type { TimedEvent } from '@shared/campaign/tracks'
import { duration } from '@shared/rules/injury'
import { displayName } from '@shared/rules/sheet'
import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { useSettings } from '../state/campaign'
import { commit, update } from '../state/commit'
import { IconButton } from '../ui/Button'
import { TextInput } from '../ui/fields'
import { TimeFields } from './TimeFields'

export function EventRow({ event, fresh }: { event: TimedEvent; fresh: boolean }): ReactNode {
  const { id, at } = event
  const name = displayName(event)
  const left = at - useSettings().clock
  return (
    <li>
      <div className="row">
        <TextInput
          label="Event"
          placeholder="What happens?"
          className="bare grow track-name"
          autoFocus={fresh}
          value={event.name}
          onChange={(text) => update('event', id, 'name the event', (draft) => void (draft.name = text))}
        />
        <IconButton
          small
          icon={X}
          label={`Delete ${name}`}
          onClick={() => commit(`delete ${name}`, { remove: [id] })}
        />
      </div>
      <div className="row wrap track-line">
        <TimeFields
          of={` of ${name}`}
          at={at}
          onChange={(time) => update('event', id, `the time of ${name}`, (draft) => void (draft.at = time))}
        />
        <span className={`chip ${left > 0 ? 'plain' : 'warn'}-tone`}>
          {left > 0 ? `in ${duration(left)}` : left === 0 ? 'Now' : `${duration(-left)} ago`}
        </span>
      </div>
    </li>
  )
}
