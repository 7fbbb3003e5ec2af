import './text-picture.css'
import type { ShownPicture } from '@shared/campaign/picture'
import type { ReactNode } from 'react'
import { onDemand } from '../ui/on-demand'

const PinnedPicture = onDemand(() => import('./PinnedPicture'))

/** A picture within the GM's text, as wide as its parent. Its tools show while it is pointed at. */
export function TextPicture({ picture, alt }: { picture: ShownPicture; alt: string }): ReactNode {
  return (
    <span className="text-viewer" style={{ aspectRatio: picture.width / picture.height }}>
      <PinnedPicture picture={picture} alt={alt} />
    </span>
  )
}
