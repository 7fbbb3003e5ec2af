import './note-text.css'
import type { Note } from '@shared/campaign/note'
import { drawnText } from '@shared/notes/embeds'
import { withoutFrontMatter } from '@shared/notes/front-matter'
import { NoteBody, type NoteComponents } from '@shared/notes/NoteBody'
import { memo, useRef, type ReactNode } from 'react'
import { campaign, useCampaign } from '../state/campaign'
import { NoteLink } from './NoteLink'
import { useGoingToHeading } from './use-sought-heading'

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

const Drawn = memo(function Drawn({ id, body }: Pick<Note, 'id' | 'body'>): ReactNode {
  // What it embeds can change while it does not.
  useCampaign((reader) => body.includes('![[') && reader.all('note'))
  return <NoteBody tree={drawnText(withoutFrontMatter(body), id, 'gm', campaign)} components={COMPONENTS} />
})

/** A note as the GM reads it. */
export default function NoteText({ note: { id, body } }: { note: Note }): ReactNode {
  const text = useRef<HTMLDivElement>(null)
  useGoingToHeading(id, text)
  return (
    <div ref={text} className="note-text">
      <Drawn id={id} body={body} />
    </div>
  )
}
