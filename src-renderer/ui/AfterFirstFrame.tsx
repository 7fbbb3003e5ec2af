import { startTransition, useEffect, useState, type ReactNode } from 'react'
import { isFirstFrameShown } from '../state/after-paint'

/** At launch, builds its children while the rest of the window is being drawn. Later it holds nothing back. */
export function AfterFirstFrame({ children }: { children: ReactNode }): ReactNode {
  const [due, setDue] = useState(isFirstFrameShown)
  useEffect(() => {
    if (due) return
    const show = (): void => setDue(true)
    startTransition(show)
    // A key may be meant for them, and does not wait.
    window.addEventListener('keydown', show, true)
    return () => window.removeEventListener('keydown', show, true)
  }, [due])
  return due && children
}
