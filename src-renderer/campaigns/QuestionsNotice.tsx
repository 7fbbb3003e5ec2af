import { counted } from '@shared/numbers'
import { Info } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { Button } from '../ui/Button'
import { onDemand } from '../ui/on-demand'

const TwoVersionsDrawer = onDemand(() => import('./TwoVersionsDrawer'))

export function QuestionsNotice({ count }: { count: number }): ReactNode {
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <div role="status" className="callout row wrap warn-tone">
        <Info aria-hidden />
        <p className="campaign-words">
          {counted(count, 'thing')} {count === 1 ? 'was' : 'were'} changed in two places. Both versions are
          kept until you choose.
        </p>
        <Button small onClick={() => setOpen(true)}>
          Choose…
        </Button>
      </div>
      {isOpen && <TwoVersionsDrawer onClose={() => setOpen(false)} />}
    </>
  )
}
