import type { Note } from '@shared/campaign/note'
import type { ReactNode } from 'react'
import { onDemand } from '../ui/on-demand'

const HandoutNotice = onDemand(() => import('./HandoutNotice'))

/** Warns where a handout gives a secret name. */
export function SlipNotice({ notes }: { notes: Note[] }): ReactNode {
  return notes.map(({ id }) => <HandoutNotice key={id} noteId={id} />)
}
