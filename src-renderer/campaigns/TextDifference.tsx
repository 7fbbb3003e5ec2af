import './text-difference.css'
import type { TextPart } from '@shared/comparison/text-difference'
import type { ReactNode } from 'react'

interface Props {
  parts: readonly TextPart[]
  /** The version whose own words are underlined. The other's are struck out. */
  gaining: 'before' | 'now'
}

export function TextDifference({ parts, gaining }: Props): ReactNode {
  return (
    <div className="text-difference" dir="auto">
      {parts.map((part, index) => {
        const Tag = part.in === 'both' ? 'span' : part.in === gaining ? 'ins' : 'del'
        return <Tag key={index}>{part.text}</Tag>
      })}
    </div>
  )
}
