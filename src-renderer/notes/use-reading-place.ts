import { useLayoutEffect, useRef, type RefObject } from 'react'
import { forgetWithCampaign } from '../state/per-campaign'

const places = new Map<string, number>()
forgetWithCampaign(() => places.clear())

/** A game night is run from a long note, so it opens where it was left when a link led away. */
export function useReadingPlace(noteId: string): RefObject<HTMLElement | null> {
  const page = useRef<HTMLElement>(null)
  useLayoutEffect(() => {
    const element = page.current
    if (!element) return
    element.scrollTop = places.get(noteId) ?? 0
    return () => void places.set(noteId, element.scrollTop)
  }, [noteId])
  return page
}
