import { isBlockFor, isHeadingFor } from '@shared/notes/headings'
import { useEffect, type RefObject } from 'react'
import { useSoughtHeading } from '../links/follow'
import { notify } from '../state/notices'

function placeOf(text: HTMLElement, heading: string): HTMLElement | undefined {
  const own = (selector: string): HTMLElement[] =>
    [...text.querySelectorAll<HTMLElement>(selector)].filter((each) => !each.closest('.embed'))
  return (
    own('p, li').find(({ textContent }) => isBlockFor(textContent, heading)) ??
    own('h3, h4, h5, h6').find(({ textContent }) => isHeadingFor(textContent, heading))
  )
}

/** Goes to the heading that a link to this note named. */
export function useGoingToHeading(noteId: string, text: RefObject<HTMLElement | null>): void {
  const sought = useSoughtHeading()
  useEffect(() => {
    if (sought?.id !== noteId || !text.current) return
    useSoughtHeading.setState(null, true)
    const place = placeOf(text.current, sought.heading)
    if (!place) return notify(`This note has no heading “${sought.heading}”.`)
    place.tabIndex = -1
    place.focus({ preventScroll: true })
    place.scrollIntoView({ block: 'start' })
  }, [sought, noteId, text])
}
