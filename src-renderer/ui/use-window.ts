import { clamp } from '@shared/numbers'
import { useCallback, useLayoutEffect, useState, type RefObject } from 'react'

const SPARE_ROWS = 2

/** How many rows each key moves the cursor of a list. */
export const ROW_STEPS: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
  End: Infinity,
  Home: -Infinity,
}

interface RowWindow {
  /** The rows to draw: from `first` up to, but without, `end`. */
  first: number
  end: number
  reveal: (index: number) => void
}

const remPixels = (): number => parseFloat(getComputedStyle(document.documentElement).fontSize)

/** Which rows of a scrolling box are in view. All are equally high, so it costs the same for any number. */
export function useWindow(
  boxRef: RefObject<HTMLElement | null>,
  count: number,
  rowRem: number,
  headRem: number,
): RowWindow {
  const [top, setTop] = useState(0)
  const [fitting, setFitting] = useState(() => Math.ceil(innerHeight / (rowRem * remPixels())))
  useLayoutEffect(() => {
    const element = boxRef.current
    if (!element) return
    const measure = (): void => {
      const row = rowRem * remPixels()
      setTop(Math.floor(element.scrollTop / row))
      setFitting(Math.ceil(element.clientHeight / row))
    }
    const sizes = new ResizeObserver(measure)
    sizes.observe(element)
    element.addEventListener('scroll', measure, { passive: true })
    return () => {
      sizes.disconnect()
      element.removeEventListener('scroll', measure)
    }
  }, [boxRef, rowRem])

  const reveal = useCallback(
    (index: number) => {
      const element = boxRef.current
      if (!element) return
      const rem = remPixels()
      const highest = index * rowRem * rem
      const lowest = highest + (rowRem + headRem) * rem - element.clientHeight
      element.scrollTo({ top: clamp(element.scrollTop, lowest, highest) })
    },
    [boxRef, rowRem, headRem],
  )
  const seen = Math.max(0, Math.min(top, count - fitting))
  return { first: Math.max(0, seen - SPARE_ROWS), end: Math.min(count, seen + fitting + SPARE_ROWS), reveal }
}
