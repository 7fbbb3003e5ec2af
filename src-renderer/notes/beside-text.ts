import type { CSSProperties } from 'react'

type Spot = Pick<HTMLElement, 'offsetLeft' | 'offsetTop' | 'offsetHeight'>

/** Where a character of a text area is drawn. Only a copy of the text can be measured. */
export function spotOf(area: HTMLTextAreaElement, index: number): Spot {
  const { font, padding } = getComputedStyle(area)
  const copy = document.createElement('div')
  const mark = document.createElement('span')
  Object.assign(copy.style, {
    position: 'fixed',
    visibility: 'hidden',
    width: `${area.clientWidth}px`,
    whiteSpace: 'pre-wrap',
    overflowWrap: 'break-word',
    font,
    padding,
  })
  mark.append('[')
  copy.append(area.value.slice(0, index), mark)
  document.body.append(copy)
  const { offsetLeft, offsetTop, offsetHeight } = mark
  copy.remove()
  return { offsetLeft, offsetTop, offsetHeight }
}

/** Where a list goes to sit by a place in a text area. */
export function besideText(area: HTMLTextAreaElement, index: number): CSSProperties {
  const { offsetLeft, offsetTop, offsetHeight } = spotOf(area, index)
  const top = offsetTop - area.scrollTop
  const left = `max(0px, min(${offsetLeft}px, 100% - 18rem))`
  return top > area.clientHeight / 2
    ? { left, top: 'auto', bottom: area.offsetHeight - top }
    : { left, top: top + offsetHeight * 1.25 }
}
