import './note-text.css'
import type { Note } from '@shared/campaign/note'
import { noteTree } from '@shared/notes/markdown'
import { NoteBody, type NoteComponents } from '@shared/notes/NoteBody'
import { useMemo, type ReactNode } from 'react'
import { NoteLink, ShownNote } from './NoteLink'

/** The note's own title is the screen's h2, so its headings start below that. */
const COMPONENTS: NoteComponents = {
  // Only a link into the campaign leads anywhere. Any other is its words, followed by its address as text.
  a: ({ node, href = '', children }) =>
    node?.data?.link ? (
      <NoteLink link={node.data.link} />
    ) : (
      <>
        {children}
        {/^[^#]/.test(href) && href !== children && <span className="soft"> ({href})</span>}
      </>
    ),
  h1: ({ children }) => <h3 className="note-major">{children}</h3>,
  h2: 'h3',
  h3: ({ children }) => <h3 className="note-minor">{children}</h3>,
}

/** A note as the GM reads it. */
export default function NoteText({ note }: { note: Note }): ReactNode {
  const tree = useMemo(() => noteTree(note.body, 'gm'), [note.body])
  return (
    <ShownNote value={note}>
      <div className="note-text">
        <NoteBody tree={tree} components={COMPONENTS} />
      </div>
    </ShownNote>
  )
}
