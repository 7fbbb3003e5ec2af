import { useEffect, useState, type ReactNode } from 'react'
import { returnFocus } from '../state/resting-focus'

/** Goes inside an overlay. React Aria waits a frame to hand the focus back, and a key pressed meanwhile is lost. */
export function FocusReturn(): ReactNode {
  const [opener] = useState(() => document.activeElement)
  // In a microtask, so that what the overlay's own action focuses comes first.
  useEffect(() => () => queueMicrotask(() => returnFocus(opener, { preventScroll: true })), [opener])
  return null
}
