import { useEffect } from 'react'
import { usePanels } from '../state/panels'
import { useView } from '../state/view'

function restIfLost(): void {
  if (document.activeElement !== document.body || usePanels.getState().open.length > 0) return
  document.querySelector<HTMLElement>('main [data-rest]')?.focus({ preventScroll: true })
}

/** After the next frame: a closed dialog hands the focus back to its opener within it. */
const rest = (): void => void requestAnimationFrame(() => setTimeout(restIfLost))

/** A change of screen or a closed panel can take the focus away with it. It then goes to what has `data-rest`. */
export function useRestingFocus(): void {
  useEffect(() => useView.subscribe(rest), [])
  useEffect(() => usePanels.subscribe(rest), [])
}
