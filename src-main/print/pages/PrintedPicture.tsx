import type { ShownPicture } from '@shared/campaign/picture'
import { pictureUrl } from '@shared/pictures/addresses'
import { PinMarks, PinsOnShow } from '@shared/pictures/PinMarks'
import type { Size } from '@shared/pictures/region'
import { use, type CSSProperties, type ReactNode } from 'react'

interface PrintedPictureProps {
  /** A string is the data URL of one that is kept inside the campaign's file. */
  picture: ShownPicture | string
  /** The most that it can take of the page, in millimetres. `withPictures` scales it for that. */
  room: Size
  alt: string
  className?: string
  style?: CSSProperties
  /** SVG, in the picture's own pixels. */
  overlay?: ReactNode
}

/** The only way onto paper for a picture that may be large. */
export function PrintedPicture({ picture, room, overlay, ...rest }: PrintedPictureProps): ReactNode {
  const source = typeof picture === 'string' ? picture : pictureUrl(picture.file)
  // Not `src`, which React would also write into a link that preloads it.
  const image = <img data-print={`${Math.ceil(room.width)} ${Math.ceil(room.height)} ${source}`} {...rest} />
  const pins = use(PinsOnShow)
  if (typeof picture === 'string' || !(overlay ?? pins?.[picture.file])) return image
  return (
    // Not a `div`, which would end the paragraph that it is in.
    <span style={{ display: 'block', position: 'relative', breakInside: 'avoid', fontSize: '9pt' }}>
      {image}
      <svg
        viewBox={`0 0 ${picture.width} ${picture.height}`}
        style={{ position: 'absolute', inset: 0, width: '100%', height: '100%' }}
      >
        {overlay}
      </svg>
      <PinMarks picture={picture} />
    </span>
  )
}
