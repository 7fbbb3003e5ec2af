import { useState, type ReactNode } from 'react'
import type { Panel } from '../state/panels'
import { Dialog } from '../ui/Dialog'
import RulesReference from './RulesReference'

/** The rules where the side pane cannot be seen: over another dialog, and with no campaign open. */
export default function RulesDialog({ topic: asked, onClose }: Panel<'rules'>): ReactNode {
  const [topic, setTopic] = useState(asked)
  return (
    <Dialog title="Rules reference" onClose={onClose}>
      <RulesReference topic={topic} onTopic={setTopic} takesFocus />
    </Dialog>
  )
}
