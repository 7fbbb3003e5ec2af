import { useLayoutEffect, useRef, type RefObject } from 'react'
import { spotOf } from './beside-text'

/** Puts the caret at the start of the line that is this share of the way through, and brings it into view. */
function writeFrom(area: HTMLTextAreaElement, share: number): void {
  const caret = area.value.lastIndexOf('\n', share * area.value.length - 1) + 1
  area.setSelectionRange(caret, caret)
  area.scrollTop = spotOf(area, caret).offsetTop - area.clientHeight / 2
}

function readFrom(page: HTMLElement, share: number): void {
  page.scrollTop = share * page.scrollHeight - page.clientHeight / 2
}

/** Keeps a long note as far through when it goes from reading to writing, or back. Call the answer before it does. */
export function useSwitchPlace(page: RefObject<HTMLElement | null>, reading: boolean): () => void {
  const share = useRef(0)
  useLayoutEffect(() => {
    if (!page.current || share.current === 0) return
    const area = page.current.querySelector('textarea')
    if (area) writeFrom(area, share.current)
    else readFrom(page.current, share.current)
  }, [page, reading])
  return () => {
    const scroller = page.current?.querySelector('textarea') ?? page.current
    if (!scroller) return
    const { scrollTop, scrollHeight, clientHeight } = scroller
    share.current = scrollTop > 0 ? (scrollTop + clientHeight / 2) / scrollHeight : 0
  }
}
