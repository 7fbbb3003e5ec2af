import type { ShownPicture } from '@shared/campaign/picture'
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
}

/** Fills its positioned parent with the part of a picture that the GM is looking at. It has no controls, and suits either window. */
export function PictureFrame({ picture, alt, overlay }: PictureFrameProps): ReactNode {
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
        </div>
      )}
    </div>
  )
}
