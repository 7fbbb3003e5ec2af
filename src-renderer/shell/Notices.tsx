import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { dismissNotice, useNotices } from '../state/notices'
import { IconButton } from '../ui/Button'

export function Notices(): ReactNode {
  const notices = useNotices((state) => state.notices)
  return (
    <div className="notices" role="status" aria-live="off" aria-label="Notices" data-react-aria-top-layer>
      {notices.map(({ id, text, tone }) => (
        <div key={id} className={`notice row ${tone}-notice`}>
          <span className="grow">{text}</span>
          {tone !== 'info' && <IconButton small label="Dismiss" icon={X} onClick={() => dismissNotice(id)} />}
        </div>
      ))}
    </div>
  )
}
