import { X } from 'lucide-react'
import { useEffect, useRef, useState, type ReactNode } from 'react'
import { pathAround, returnFocus, stayWithin } from '../state/resting-focus'
import { IconButton } from './Button'

interface DrawerProps {
  title: string
  onClose: () => void
  children: ReactNode
}

/** A panel at the side that leaves the screen behind it usable. */
export function Drawer({ title, onClose, children }: DrawerProps): ReactNode {
  const drawer = useRef<HTMLDivElement>(null)
  const [opener] = useState(() => document.activeElement)
  const [path] = useState(() => pathAround(opener))
  useEffect(() => {
    if (!drawer.current?.contains(document.activeElement)) drawer.current?.focus()
    return () => {
      returnFocus(opener)
      // What was done in the drawer may have taken its opener away.
      stayWithin(path)
    }
  }, [opener, path])
  return (
    <div
      ref={drawer}
      role="dialog"
      aria-label={title}
      className="drawer"
      tabIndex={-1}
      onKeyDown={(event) => {
        if (event.key !== 'Escape' || event.defaultPrevented) return
        event.stopPropagation()
        onClose()
      }}
    >
      <div className="overlay-head">
        <h2 className="clip">{title}</h2>
        <IconButton label="Close" icon={X} onClick={onClose} />
      </div>
      <div className="overlay-body">{children}</div>
    </div>
  )
}
