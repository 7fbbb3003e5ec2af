import './drawn-text.css'
import { drawnText } from '@shared/notes/embeds'
import { CODE } from '@shared/notes/links'
import { NoteBody, picturesBy, type NoteComponents } from '@shared/notes/NoteBody'
import { isBlank, withLinksAsText } from '@shared/notes/tree'
import { memo, type ReactNode } from 'react'
import { TextPicture } from '../pictures/TextPicture'
import { campaign, useCampaign } from '../state/campaign'
import { NoteLink } from './NoteLink'
import { WebLink } from './WebLink'

/** The record's own name is the screen's h2, so its headings start below that. */
const ON_A_PAGE: NoteComponents = {
  ...picturesBy(TextPicture),
  a: ({ node, href = '', children }) =>
    node?.data?.link ? <NoteLink link={node.data.link} /> : <WebLink href={href}>{children}</WebLink>,
  h1: ({ children, dir }) => (
    <h3 className="note-major" dir={dir}>
      {children}
    </h3>
  ),
  h2: 'h3',
  h3: ({ children, dir }) => (
    <h3 className="note-minor" dir={dir}>
      {children}
    </h3>
  ),
}

const COMPONENTS = {
  page: ON_A_PAGE,
  block: {
    ...ON_A_PAGE,
    input: ({ checked = false }) => (
      <input type="checkbox" className="task-box" aria-label="Done" checked={checked} readOnly />
    ),
  },
  line: { ...ON_A_PAGE, p: ({ children }) => children },
} satisfies Record<string, NoteComponents>

const CODE_OR_FOOTNOTE = new RegExp(String.raw`${CODE}|\[\^([^\]\s]+)\](?!:)`, 'g')

/** A footnote's words are elsewhere in the text, and without them the parser would not know its mark. */
const withFootnoteMarks = (text: string): string =>
  text.replace(CODE_OR_FOOTNOTE, (whole, name?: string) => (name ? `<sup>${name}</sup>` : whole))

interface DrawnTextProps {
  /** Markdown as it is stored. */
  text: string
  fromId: string
  /** Whether it is a whole text, or a block or a part of a line in the editor. */
  within?: keyof typeof COMPONENTS
}

/** Markdown as the GM reads it, with links that work. Put it in an element of the class `note-text`. */
export default memo(function DrawnText({ text, fromId, within = 'page' }: DrawnTextProps): ReactNode {
  // What it embeds can change while it does not.
  useCampaign((reader) => text.includes('![[') && reader.all('note'))
  useCampaign((reader) => reader.all('picture'))
  const tree = drawnText(within === 'block' ? withFootnoteMarks(text) : text, fromId, 'gm', campaign)
  // HTML of which nothing is kept must still be there to see, and to delete.
  if (within === 'block' && isBlank(withLinksAsText(tree, ({ label }) => label)) && !/<[bh]r\b/i.test(text))
    return <p className="soft">{text}</p>
  return <NoteBody tree={tree} components={COMPONENTS[within]} />
})
