import type { ReactNode } from 'react'
import { usePortrait } from '../state/portraits'

/** A portrait, or initials. The CSS variable `--avatar` sets its size. */
export function Avatar({ name, portraitId }: { name: string; portraitId: string | null }): ReactNode {
  const portrait = usePortrait(portraitId)
  if (portrait) return <img className="avatar" src={portrait} alt="" />
  const initials = name.match(/(?<=^|\s)[\p{L}\p{N}]/gu) ?? []
  return <span className="avatar" aria-hidden data-initials={initials.slice(0, 2).join('').toUpperCase()} />
}
