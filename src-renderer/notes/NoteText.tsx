import type { Note } from '@shared/campaign/note'
import { linksIn, markdownName, replaceLinks, type Link } from '@shared/notes/links'
import { asNote } from '@shared/notes/markdown'
import { createContext, use, type ReactNode } from 'react'
import Markdown, { type Components } from 'react-markdown'
import { useCampaign } from '../state/campaign'
import { NoteLink } from './NoteLink'

const ShownNote = createContext<{ note: Note; links: Map<string, Link> } | null>(null)

const addressOf = (link: Link): string => `#note-link-${link.start}`

/** Only `[[links]]` lead anywhere. Any other is its words, followed by its address as text. */
function Anchor({ href = '', children }: { href?: string; children?: ReactNode }): ReactNode {
  const shown = use(ShownNote)
  const link = shown?.links.get(href)
  if (shown && link) {
    return (
      <NoteLink link={link} from={shown.note}>
        {children}
      </NoteLink>
    )
  }
  return (
    <>
      {children}
      {href && href !== children && <span className="soft"> ({href})</span>}
    </>
  )
}

/** The note's own title is the screen's h2, so its headings start below that. */
const COMPONENTS: Components = {
  a: Anchor,
  img: ({ alt }) => <span className="soft">[{alt || 'picture'}]</span>,
  h1: ({ children }) => <h3 className="note-major">{children}</h3>,
  h2: 'h3',
  h3: ({ children }) => <h3 className="note-minor">{children}</h3>,
}

/** A note as it is read. HTML in it stays text, and nothing in it is ever loaded. */
export default function NoteText({ note }: { note: Note }): ReactNode {
  const markdown = useCampaign((reader) =>
    replaceLinks(note.body, (link) => {
      // Straight after a `!`, the brackets would make an image.
      const gap = note.body[link.start - 1] === '!' ? '\u200b' : ''
      return `${gap}[${markdownName(link, reader)}](${addressOf(link)})`
    }),
  )
  const links = new Map(linksIn(note.body).map((link) => [addressOf(link), link]))
  return (
    <ShownNote value={{ note, links }}>
      <div className="note-text">
        <Markdown components={COMPONENTS} {...asNote(markdown)} />
      </div>
    </ShownNote>
  )
}
