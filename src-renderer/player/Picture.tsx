import { createContext, createElement, use, type ComponentType, type ReactNode } from 'react'
import { initialsOf } from '@shared/initials'

export interface PictureProps {
  source: string
  className: string
}

/** In the players' window a source is the picture itself. The GM's preview has only ids, and swaps this. */
export const PictureKind = createContext<ComponentType<PictureProps>>(function DataPicture({
  source,
  className,
}) {
  return <img className={className} src={source} alt="" />
})

export function Picture(props: PictureProps): ReactNode {
  return createElement(use(PictureKind), props)
}

/** A portrait, or an initial with the copy's number. */
export function Face({ name, source }: { name: string; source: string | undefined }): ReactNode {
  if (source) return <Picture className="tv-face" source={source} />
  return <span className="tv-face" aria-hidden data-initials={initialsOf(name)} />
}
