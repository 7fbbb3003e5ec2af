import { memo, type ReactNode } from 'react'
import { usePortrait } from '../state/portraits'
import { initialsOf } from '@shared/initials'

/** A portrait, or initials. The CSS variable `--avatar` sets its size. */
export const Avatar = memo(function Avatar({
  name,
  portraitId,
}: {
  name: string
  portraitId: string | null
}): ReactNode {
  const portrait = usePortrait(portraitId)
  if (portrait) return <img className="avatar" src={portrait} alt="" />
  return (
    <span className="avatar" aria-hidden>
      {initialsOf(name)}
    </span>
  )
})
