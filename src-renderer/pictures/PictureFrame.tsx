import '@shared/pictures/pin-marks.css'
import type { ShownPicture } from '@shared/campaign/picture'
import { PinMarks } from '@shared/pictures/PinMarks'
import { placementOf } from '@shared/pictures/region'
import { useRef, type ReactNode } from 'react'
import { PictureImage } from './PictureImage'
import { useRegions } from './regions'
import { useSize } from './use-size'

export interface PictureFrameProps {
  picture: ShownPicture
  alt: string
  /** SVG, in the picture's own pixels. A mark keeps its size on the screen if it is divided by `scale`. */
  overlay?: (scale: number) => ReactNode
  /** HTML over the whole picture. Without any, it has the pins of the players' view that it is in. */
  children?: ReactNode
}

/** Fills its positioned parent with the part of a picture that the GM is looking at. It has no controls, and suits either window. */
export function PictureFrame({ picture, alt, overlay, children }: PictureFrameProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null)
  const size = useSize(frame)
  const region = useRegions((regions) => regions[picture.file])
  const { width, height } = picture
  const at = size && placementOf({ width, height }, size, region)
  return (
    <div ref={frame} className="picture-frame">
      {at && (
        <div style={{ left: at.x, top: at.y, width: width * at.scale, height: height * at.scale }}>
          <PictureImage picture={picture} alt={alt} />
          {overlay && <svg viewBox={`0 0 ${width} ${height}`}>{overlay(at.scale)}</svg>}
          {children ?? <PinMarks picture={picture} />}
        </div>
      )}
    </div>
  )
}
