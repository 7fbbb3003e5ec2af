import { useEffect } from 'react'
import { afterFrame } from './after-paint'
import { usePanels } from './panels'
import { useView } from './view'

const isLost = (): boolean =>
  document.activeElement === document.body && usePanels.getState().open.length === 0

function restIfLost(): void {
  if (!isLost()) return
  document.querySelector<HTMLElement>('main [data-rest]')?.focus({ preventScroll: true })
}

/** For something that has closed, unless the focus has gone elsewhere meanwhile. */
export function returnFocus(opener: Element | null, options?: FocusOptions): void {
  if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus(options)
}

/** After the next frame: a closed dialog hands the focus back to its opener within it. */
export const restFocus = (): void => afterFrame(restIfLost)

/** Not on another control, nor on the screen's list, where the GM's next key could delete something. */
export function stayWithin(path: HTMLElement[]): void {
  const around = path.find((each) => each.isConnected && !each.matches('button, button *'))
  if (!isLost() || !around?.closest('main')) return
  if (around.querySelector('[data-rest]')) return restIfLost()
  if (!around.hasAttribute('tabindex')) {
    around.tabIndex = -1
    around.addEventListener('blur', () => around.removeAttribute('tabindex'), { once: true })
  }
  around.focus({ preventScroll: true })
}

/** What lies around a control, from the inside out. */
export function pathAround(control: Element | null): HTMLElement[] {
  return control?.parentElement ? [control.parentElement, ...pathAround(control.parentElement)] : []
}

/** Call it before an action that may remove or disable `control`. */
export function keepFocusNear(control: Element | null): void {
  const path = pathAround(control)
  const view = useView.getState()
  afterFrame(() => view === useView.getState() && stayWithin(path))
}

/** A button that a shortcut presses never had the focus. */
function restAfterPress({ isTrusted, target }: MouseEvent): void {
  const button = isTrusted && target instanceof Element && target.closest('button')
  if (button) keepFocusNear(button)
}

/** For each screen. The focus goes to what has `data-rest` when it was lost with another screen, record or panel. */
export function useRestingFocus(): void {
  useEffect(restFocus, [])
  useEffect(() => {
    document.addEventListener('click', restAfterPress, true)
    return () => document.removeEventListener('click', restAfterPress, true)
  }, [])
  useEffect(() => useView.subscribe(restFocus), [])
  useEffect(() => usePanels.subscribe(restFocus), [])
}
