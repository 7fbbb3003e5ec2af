import { useEffect } from 'react'
import { usePanels } from './panels'
import { useView } from './view'

function restIfLost(): void {
  if (document.activeElement !== document.body || usePanels.getState().open.length > 0) return
  document.querySelector<HTMLElement>('main [data-rest]')?.focus({ preventScroll: true })
}

/** After the next frame: a closed dialog hands the focus back to its opener within it. */
export const restFocus = (): void => void requestAnimationFrame(() => setTimeout(restIfLost))

/** A pressed button can remove itself. One that a shortcut presses never had the focus. */
function restAfterPress({ isTrusted, target }: MouseEvent): void {
  if (isTrusted && target instanceof Element && target.closest('button')) restFocus()
}

/** For each screen. The focus goes to what has `data-rest` when it was lost with a button, screen, record or panel. */
export function useRestingFocus(): void {
  useEffect(restFocus, [])
  useEffect(() => {
    document.addEventListener('click', restAfterPress, true)
    return () => document.removeEventListener('click', restAfterPress, true)
  }, [])
  useEffect(() => useView.subscribe(restFocus), [])
  useEffect(() => usePanels.subscribe(restFocus), [])
}
