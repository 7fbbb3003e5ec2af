import { looseThreads, type Thread } from '@shared/night/plan'
import { memo, useState, type ReactNode } from 'react'
import { openTarget } from '../links/follow'
import { campaign, useRecords } from '../state/campaign'
import { LongList } from '../ui/LongList'
import { displayName } from '@shared/rules/sheet'
import { PlanItem } from './PlanItem'

const show = ({ note, item }: Thread): ReactNode => (
  <PlanItem key={`${note.id} ${item.start}`} note={note} item={item}>
    <button type="button" className="link soft small-print" onClick={() => openTarget(note)}>
      {displayName(note)}
    </button>
  </PlanItem>
)

/** The open tasks of all notes. With none, it takes no room. */
export const Threads = memo(function Threads(): ReactNode {
  useRecords('note')
  const [isOpen, setOpen] = useState(false)
  const threads = looseThreads(campaign)
  if (threads.length === 0) return null
  return (
    <details className="card threads" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        Loose threads <span className="soft figures">{threads.length}</span>
      </summary>
      {isOpen && <LongList label="Loose threads" items={threads} show={show} />}
    </details>
  )
})
