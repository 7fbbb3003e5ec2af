import type { ShownPicture } from '@shared/campaign/picture'
import { Maximize, ZoomIn, ZoomOut } from 'lucide-react'
import { useRef, type KeyboardEvent, type ReactNode } from 'react'
import { IconButton } from '../ui/Button'
import { PictureFrame, type PictureFrameProps } from './PictureFrame'
import { lookAt, useRegions } from './regions'
import { usePanZoom } from './use-pan-zoom'

const ZOOM_STEP = 1.5
const PAN_STEP = 0.2

/** Fills its positioned parent, and pans and zooms every frame of the picture, in it or under it. */
export function PanZoomArea({
  picture,
  tools,
  children,
}: {
  picture: ShownPicture
  /** More buttons, beside those that zoom. */
  tools?: ReactNode
  children?: ReactNode
}): ReactNode {
  const area = useRef<HTMLDivElement>(null)
  const { zoomBy, panBy } = usePanZoom(area, picture)
  const isZoomed = useRegions((regions) => picture.file in regions)
  const zoomIn = (): void => zoomBy(ZOOM_STEP)
  const zoomOut = (): void => zoomBy(1 / ZOOM_STEP)
  const showWhole = (): void => lookAt(picture.file, undefined)
  const keys: Partial<Record<string, () => void>> = {
    '+': zoomIn,
    '=': zoomIn,
    '-': zoomOut,
    '0': showWhole,
    ...(isZoomed && {
      ArrowLeft: () => panBy(-PAN_STEP, 0),
      ArrowRight: () => panBy(PAN_STEP, 0),
      ArrowUp: () => panBy(0, -PAN_STEP),
      ArrowDown: () => panBy(0, PAN_STEP),
    }),
  }
  const onKeyDown = (event: KeyboardEvent): void => {
    // A pin's form is drawn elsewhere, and its keys only pass through here.
    const move = event.currentTarget.contains(event.target as Node) && keys[event.key]
    if (!move || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return
    event.preventDefault()
    event.stopPropagation()
    move()
  }
  return (
    <div
      ref={area}
      className={isZoomed ? 'pan-zoom zoomed' : 'pan-zoom'}
      role="group"
      aria-label="Pan and zoom"
      aria-keyshortcuts="Plus - 0 ArrowLeft ArrowRight ArrowUp ArrowDown"
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      {children}
      <div className="pan-zoom-tools">
        {tools}
        <IconButton small label="Zoom in" icon={ZoomIn} onClick={zoomIn} />
        <IconButton small label="Zoom out" icon={ZoomOut} onClick={zoomOut} />
        <IconButton small label="Show the whole picture" icon={Maximize} onClick={showWhole} />
      </div>
    </div>
  )
}

/** The GM's view of a picture. It fills its parent, and the players' display follows it. */
export default function PictureViewer(props: PictureFrameProps): ReactNode {
  return (
    <PanZoomArea picture={props.picture}>
      <PictureFrame {...props} />
    </PanZoomArea>
  )
}
