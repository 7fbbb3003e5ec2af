import { useEffect, useState, type RefObject } from 'react'
import { remPixels } from '../../ui/rem'

/** What a row gives to its count, portrait, key and menu. */
const ROW_EDGES_REM = 7.75
/** A chip's average letter. */
const LETTER_REM = 0.34

/** About how many letters of conditions one line of the roster holds. Measuring each chip would cost every turn a layout. */
export function useConditionLetters(roster: RefObject<HTMLElement | null>): number {
  const [letters, setLetters] = useState(Infinity)
  useEffect(() => {
    const sizes = new ResizeObserver(([entry]) => {
      if (entry) setLetters(Math.floor((entry.contentRect.width / remPixels() - ROW_EDGES_REM) / LETTER_REM))
    })
    if (roster.current) sizes.observe(roster.current)
    return () => sizes.disconnect()
  }, [roster])
  return letters
}
