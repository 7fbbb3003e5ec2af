import { createContext, use, useLayoutEffect, useRef, type RefObject } from 'react'

/** A size of type in hundredths of the screen's height, and its number of columns. */
export type Setting = readonly [size: number, columns: number]

function fitsIn(box: HTMLElement, [size, columns]: Setting): boolean {
  Object.assign(box.style, { fontSize: `${size}cqh`, columnCount: columns > 1 ? columns : 'auto' })
  return box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1
}

/** Told whether even the smallest type cuts the text off. Only the GM's preview listens. */
export const OnCut = createContext<(cut: boolean) => void>(() => undefined)

/** Nobody can scroll a television, so the box takes the first of these settings in which its text fits. */
export function useFitted(text: string, settings: readonly Setting[]): RefObject<HTMLDivElement | null> {
  const box = useRef<HTMLDivElement>(null)
  const onCut = use(OnCut)
  useLayoutEffect(() => {
    const element = box.current
    if (!element?.parentElement) return
    const refit = (): void =>
      onCut(element.isConnected && !settings.some((setting) => fitsIn(element, setting)))
    const observer = new ResizeObserver(refit)
    observer.observe(element.parentElement)
    void document.fonts.ready.then(refit)
    return () => {
      observer.disconnect()
      onCut(false)
    }
  }, [text, settings, onCut])
  return box
}
