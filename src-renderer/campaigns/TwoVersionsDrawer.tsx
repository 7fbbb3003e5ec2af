import './two-versions.css'
import type { ReactNode } from 'react'
import { useRecords } from '../state/campaign'
import { Drawer } from '../ui/Drawer'
import { TwoVersions } from './TwoVersions'

/** The rest come into view as these are answered. */
const MOST_SHOWN = 20

export default function TwoVersionsDrawer({ onClose }: { onClose: () => void }): ReactNode {
  const questions = useRecords('question')
  return (
    <Drawer title="Changed in two places" onClose={onClose}>
      <div className="two-versions-list">
        {questions.slice(0, MOST_SHOWN).map((question) => (
          <TwoVersions key={question.id} question={question} />
        ))}
        {questions.length > MOST_SHOWN && <p className="soft">And {questions.length - MOST_SHOWN} more.</p>}
      </div>
    </Drawer>
  )
}
