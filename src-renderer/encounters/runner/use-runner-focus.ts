import type { Fight } from '@shared/encounter/fight'
import { useEffect, useRef, type RefObject } from 'react'
import { restIn } from '../../fights/use-offer-keys'

/**
 * Enter must stay "the next thing to do", so the focus rests on the runner, or on the dice field that is waiting.
 * A control keeps it only where the GM has gone there with the keyboard.
 */
export function useRunnerFocus(ref: RefObject<HTMLElement | null>, fight: Fight): void {
  const lastDrawer = useRef<HTMLElement | null>(null)
  // An answered question takes the focus away with it. What is removed in a drawer leaves it there, where Enter is no blow.
  useEffect(() => {
    if (!ref.current || document.activeElement !== document.body) return
    const drawer = lastDrawer.current
    if (drawer?.isConnected && fight.steps.length === 0) drawer.focus({ preventScroll: true })
    else restIn(ref.current)
  }, [ref, fight])

  useEffect(() => {
    const runner = ref.current
    if (!runner) return
    let lastKey: string | null = null
    let tabbedTo: EventTarget | null = null
    const rest = (): void => restIn(runner)
    const isOwn = ({ target }: Event, selector: string): boolean =>
      target instanceof Element && target.closest(selector) !== null && !target.closest('[role="dialog"]')

    const listening = new AbortController()
    const { signal } = listening
    window.addEventListener('keydown', ({ key }) => (lastKey = key), { signal, capture: true })
    window.addEventListener('pointerdown', () => (lastKey = null), { signal, capture: true })
    runner.addEventListener(
      'mousedown',
      (event) => {
        if (!isOwn(event, 'button:not([aria-haspopup])')) return
        event.preventDefault()
        // The first click of two may have opened a panel, which keeps the focus.
        if (event.detail < 2) rest()
      },
      { signal },
    )
    runner.addEventListener('change', (event) => lastKey === null && isOwn(event, 'select') && rest(), {
      signal,
    })
    runner.addEventListener(
      'focusin',
      (event) => {
        lastDrawer.current =
          event.target instanceof Element ? event.target.closest<HTMLElement>('.drawer') : null
        // A menu that has been used hands the focus back to its button, from nowhere.
        if (lastKey === 'Tab') tabbedTo = event.target
        const stays = event.target === tabbedTo && (lastKey === 'Tab' || lastKey === 'Escape')
        const handedBack = event.relatedTarget === null && !stays
        if (handedBack && isOwn(event, '[aria-haspopup]')) rest()
      },
      { signal },
    )
    rest()
    return () => listening.abort()
  }, [ref])
}
