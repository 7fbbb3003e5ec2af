import type { ReactNode } from 'react'
import { onDemand } from '../ui/on-demand'

const LinkedText = onDemand(() => import('./LinkedText'))

/** A text in the flow of play, which waits for the code of links only if it has any. */
export function LinkedWords({ text, fromId }: { text: string; fromId: string }): ReactNode {
  return /\[\[|\]\(/.test(text) ? <LinkedText text={text} fromId={fromId} /> : text
}
