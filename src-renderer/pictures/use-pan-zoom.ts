import type { ShownPicture } from '@shared/campaign/picture'
import { placementOf, regionOf, scaleToFit } from '@shared/pictures/region'
import { select } from 'd3-selection'
import { zoom, zoomIdentity, type D3ZoomEvent } from 'd3-zoom'
import { useEffect, useRef, type RefObject } from 'react'
import { lookAt, useRegions } from './regions'
import { useSize } from './use-size'

/** One of a picture's pixels may take this many of the screen's, and a small picture may grow this many times. */
const MOST_ENLARGED = 4

export interface PanZoom {
  zoomBy: (factor: number) => void
  /** In shares of the frame's width and height. */
  panBy: (right: number, down: number) => void
}

/** The wheel scrolls the page until the picture has been clicked. What is marked `data-own-drag` is not panned by. */
function startsGesture(this: HTMLElement, event: MouseEvent): boolean {
  if (event.type === 'wheel') return event.ctrlKey || this.matches(':focus-within')
  return !event.button && !(event.target as Element).closest('button, [data-own-drag]')
}

/** Turns drags, the wheel and pinches on an element into the region of a picture that is looked at. */
export function usePanZoom(
  element: RefObject<HTMLElement | null>,
  { file, width, height }: ShownPicture,
): PanZoom {
  const size = useSize(element)
  const moves = useRef<PanZoom | null>(null)

  useEffect(() => {
    if (!element.current || !size) return
    const picture = { width, height }
    const surface = select(element.current)
    const least = scaleToFit(picture, size)
    let isEcho = false
    const behaviour = zoom<HTMLElement, unknown>()
      .filter(startsGesture)
      .scaleExtent([least, MOST_ENLARGED * Math.max(1, least)])
      .translateExtent([
        [0, 0],
        [width, height],
      ])
      .on('zoom', ({ transform: { x, y, k } }: D3ZoomEvent<HTMLElement, unknown>) =>
        withoutEcho(() => lookAt(file, regionOf(picture, size, { x, y, scale: k }))),
      )
    const placement = (): ReturnType<typeof placementOf> =>
      placementOf(picture, size, useRegions.getState()[file])
    const follow = (): void =>
      withoutEcho(() => {
        const { x, y, scale } = placement()
        behaviour.transform(surface, zoomIdentity.translate(x, y).scale(scale))
      })
    /** d3 and the store each report what the other has just told them. */
    function withoutEcho(tell: () => void): void {
      if (isEcho) return
      isEcho = true
      tell()
      isEcho = false
    }

    surface.call(behaviour)
    follow()
    moves.current = {
      zoomBy: (factor) => behaviour.scaleBy(surface, factor),
      panBy(right, down) {
        const { scale } = placement()
        behaviour.translateBy(surface, (-right * size.width) / scale, (-down * size.height) / scale)
      },
    }
    const stopFollowing = useRegions.subscribe(follow)
    return () => {
      stopFollowing()
      surface.on('.zoom', null)
    }
  }, [element, size, file, width, height])

  return {
    zoomBy: (factor) => moves.current?.zoomBy(factor),
    panBy: (right, down) => moves.current?.panBy(right, down),
  }
}
