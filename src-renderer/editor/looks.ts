import type { SyntaxNode } from '@lezer/common'
import { calloutClasses } from '@shared/notes/callouts'
import { isAttachment } from '@shared/notes/links'
import { wikiLinksIn } from '@shared/notes/wiki-links'
import { boundSource } from './link-ids'
import type { Pen, Stretch } from './pen'
import { openingOf } from './structure'
import { isDoneAt } from './tasks'
import { MarkerWidget, PieceWidget } from './widgets'

/** How a node looks in a line of the editor. False leaves what is inside it as it is. */
type Look = (node: SyntaxNode, pen: Pen) => unknown

const withSpaceAfter = ({ from, to }: Stretch, pen: Pen): Stretch => ({
  from,
  to: pen.text({ from: to, to: to + 1 }) === ' ' ? to + 1 : to,
})

const tagged =
  (tagName: string): Look =>
  (node, pen) =>
    pen.mark(node, '', tagName)

const mark: Look = (node, pen) => pen.syntax(node, node.parent ?? node)

/** The note's own name is the screen's second level, so its headings start below that. */
const heading: Look = (node, pen) => {
  const level = Number(node.name.at(-1))
  const attributes = { role: 'heading', 'aria-level': String(Math.max(3, level)) }
  pen.lines(pen.lineAt(node.from), `md-heading md-h${level}`, attributes)
}

const piece: Look = (node, pen) => {
  if (node.to > pen.lineAt(node.from).to) return
  const source = boundSource(pen.state, node.from, node.to)
  const widget = new PieceWidget({ source })
  if (!pen.isOpen(node)) pen.replace(node, widget)
  else {
    pen.mark(node, 'md-link')
    // A picture stays, or the page would jump as the caret passed.
    const isPicture =
      node.name === 'Image' || wikiLinksIn(source).some((link) => link.embed && isAttachment(link))
    if (isPicture) pen.after(node, widget)
  }
  return false
}

/** Brackets with no address are only words. */
const link: Look = (node, pen) => (node.getChild('URL') ? piece(node, pen) : undefined)

function depthOf(node: SyntaxNode | null): number {
  return node ? depthOf(node.parent) + Number(node.name === 'ListItem') : 0
}

const listMark: Look = (node, pen) => {
  const line = pen.lineAt(node.from)
  const task = node.nextSibling?.name === 'Task' ? node.nextSibling.firstChild : null
  const indent = /(?<=^|> ?)[ \t]*$/.exec(line.text.slice(0, node.from - line.from))?.[0].length ?? 0
  const from =
    node.from - indent + Number(indent > 0 && line.text[node.from - line.from - indent - 1] === '>')
  const { to } = withSpaceAfter(task ?? node, pen)
  // A dash with no space after it may be the start of something else.
  if (to === node.to || to > line.to) return
  pen.lines(line, 'md-item', { style: `--depth: ${depthOf(node)}` })
  if (task && isDoneAt(pen.state, task.from)) pen.mark({ from: to, to: line.to }, 'md-done')
  if (pen.isOpen({ from, to: to - 1 })) return pen.mark({ from, to }, 'md-marker md-syntax')
  const text = pen.text(node).replace(/^[-*+]$/, '•')
  pen.replace({ from, to }, new MarkerWidget(text, task && isDoneAt(pen.state, task.from)))
}

const footnote: Look = ({ from, to }, pen) => {
  const isDefinition = from === pen.lineAt(from).from && pen.text({ from: to, to: to + 1 }) === ':'
  if (isDefinition) pen.lines({ from, to }, 'md-footnote')
  pen.mark({ from, to }, 'md-link', 'sup')
  pen.syntax({ from, to: from + 2 }, { from, to })
  pen.syntax({ from: to - 1, to: to + Number(isDefinition) }, { from, to })
}

/** By the name of the node. */
export const LOOKS: Record<string, Look | undefined> = {
  ...Object.fromEntries([1, 2, 3, 4, 5, 6].map((level) => [`ATXHeading${level}`, heading])),
  SetextHeading1: heading,
  SetextHeading2: heading,
  HeaderMark: (node, pen) => pen.syntax(withSpaceAfter(node, pen), node.parent ?? node),
  Emphasis: tagged('em'),
  StrongEmphasis: tagged('strong'),
  Strikethrough: tagged('del'),
  Highlight: tagged('mark'),
  InlineCode: tagged('code'),
  EmphasisMark: mark,
  StrikethroughMark: mark,
  HighlightMark: mark,
  CodeMark: mark,
  CodeInfo: (node, pen) => pen.mark(node, 'md-syntax'),
  Escape: (node, pen) => pen.syntax({ from: node.from, to: node.from + 1 }, node),
  Hashtag: (node, pen) => pen.mark(node, 'md-tag'),
  Footnote: footnote,
  WikiLink: piece,
  Autolink: piece,
  URL: piece,
  Entity: piece,
  Link: link,
  Image: link,
  ListMark: listMark,
  Blockquote: (node, pen) =>
    pen.lines(node, ['md-quote', ...calloutClasses(openingOf(pen.state, node))].join(' ')),
  QuoteMark: (node, pen) => pen.syntax(withSpaceAfter(node, pen), pen.lineAt(node.from)),
  FencedCode: (node, pen) => pen.lines(node, 'md-code'),
  Table(node, pen) {
    pen.lines(node, 'md-code')
    return false
  },
  HorizontalRule(node, pen) {
    if (!pen.isOpen(node)) pen.lines(node, 'md-rule')
    pen.syntax(node, node)
  },
}
