import './jot.css'
import { X } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { notify } from '../state/notices'
import type { Panel } from '../state/panels'
import { IconButton } from '../ui/Button'
import { JotField } from './JotField'

/** One line over any screen, which stays usable. The focus goes back to where it was. */
export default function JotBar({ onClose }: Panel<'jot'>): ReactNode {
  const [opener] = useState(() => document.activeElement)
  const close = (): void => {
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true })
    onClose()
  }
  return (
    <div
      role="dialog"
      aria-label="Jot a line"
      className="jot-bar"
      onKeyDown={(event) => {
        if (event.key !== 'Escape') return
        event.stopPropagation()
        close()
      }}
    >
      <div className="row">
        <JotField
          label="Line for the journal"
          placeholder="What happened? Type [[ for a link"
          autoFocus
          onJotted={() => {
            close()
            notify('Written in the journal.')
          }}
        />
        <IconButton label="Close" icon={X} onClick={close} />
      </div>
      <p className="soft small-print">
        <kbd>Enter</kbd> for you alone, <kbd>Shift+Enter</kbd> for the players’ recap too
      </p>
    </div>
  )
}
