import { withoutFrontMatter } from '@shared/notes/front-matter'
import type { ReactNode } from 'react'
import { onDemand } from '../ui/on-demand'

const DrawnText = onDemand(() => import('./DrawnText'))

interface ReadTextProps {
  text: string
  fromId: string
  className?: string
}

/** One of a record's texts where it is only read, as in a fight. */
export function ReadText({ text, fromId, className = '' }: ReadTextProps): ReactNode {
  return (
    <div className={`note-text ${className}`}>
      <DrawnText text={withoutFrontMatter(text)} fromId={fromId} />
    </div>
  )
}
