import './picture.css'
import type { ShownPicture } from '@shared/campaign/picture'
import { pictureUrl, previewUrl } from '@shared/pictures/addresses'
import { useEffect, useState, type ReactNode } from 'react'

/** How soon to ask again for a picture that a sync tool may be bringing. */
const RETRY_MS = 3000

interface PictureImageProps {
  picture: ShownPicture
  alt: string
}

function Loading({ picture: { file, width, height }, alt }: PictureImageProps): ReactNode {
  const [attempt, setAttempt] = useState(0)
  const [state, setState] = useState<'loading' | 'loaded' | 'failed'>('loading')
  useEffect(() => {
    if (state !== 'failed') return
    const timer = setTimeout(() => {
      const probe = new Image()
      probe.onload = () => setState('loading')
      probe.onerror = () => setAttempt(attempt + 1)
      probe.src = pictureUrl(file)
    }, RETRY_MS)
    return () => clearTimeout(timer)
  }, [state, attempt, file])
  return (
    <img
      className="picture-image"
      style={state === 'loading' ? { backgroundImage: `url(${previewUrl(file)})` } : undefined}
      src={state === 'failed' ? previewUrl(file) : pictureUrl(file)}
      {...{ width, height, alt }}
      decoding="async"
      loading="lazy"
      draggable={false}
      onLoad={() => state === 'loading' && setState('loaded')}
      onError={() => setState('failed')}
    />
  )
}

/** A picture at full resolution, in either window. Its preview stands in while it loads, or until it arrives. */
export function PictureImage(props: PictureImageProps): ReactNode {
  return <Loading key={props.picture.file} {...props} />
}
