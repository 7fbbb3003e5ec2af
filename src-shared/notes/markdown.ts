import type { Element, ElementContent, RootContent } from 'hast'
import rehypeRaw from 'rehype-raw'
import rehypeSanitize, { type Options as Schema } from 'rehype-sanitize'
import remarkRehype from 'remark-rehype'
import { unified } from 'unified'
import { READ_ALOUD } from './callouts'
import { directionOf, hasRightToLeft } from './direction'
import { gmSpans } from './gm-spans'
import { layoutOf, replaceSpans, tidied, withoutGmText } from './gm-text'
import { allLinksIn, labelOfAddress, pathOfAddress } from './links'
import { parseDialect } from './syntax'
import { element, GM_TEXT, linesOf, linkElement, textNode, type NoteTree } from './tree'
import { wikiLinksIn, type WikiLink } from './wiki-links'

// The one reading of Markdown, for the screen, the display and paper.

const NUMBER = /^\d{1,9}$/
const CELL: NonNullable<Schema['attributes']>[string] = [
  ['align', 'left', 'center', 'right'],
  ['colSpan', NUMBER],
  ['rowSpan', NUMBER],
]

/** Any other tag leaves only its text. */
const HARMLESS: Schema = {
  tagNames: [
    ...'p div section blockquote pre hr br h1 h2 h3 h4 h5 h6 ul ol li dl dt dd'.split(' '),
    ...'table caption thead tbody tr th td input img'.split(' '),
    ...'a b code del em i ins kbd mark s small span strong sub sup u'.split(' '),
  ],
  attributes: {
    a: ['href'],
    img: ['alt', 'src', ['width', NUMBER]],
    input: ['checked'],
    ol: [['start', NUMBER]],
    th: CELL,
    td: CELL,
    li: [['className', 'task-list-item']],
    p: [['className', 'aside-title']],
    blockquote: [['className', 'aside', GM_TEXT, READ_ALOUD]],
    section: [['className', 'footnotes']],
  },
  required: {},
  strip: ['script', 'style'],
}

const toHtml = unified()
  .use(remarkRehype, { allowDangerousHtml: true, footnoteLabelTagName: 'p', footnoteBackContent: () => [] })
  .use(rehypeRaw)
  .use(rehypeSanitize, HARMLESS)

/** Deeper elements keep only their text, so that nothing which walks the tree can run out of stack. */
const DEEPEST = 60

const STAND_IN = /\ufdd0(\d+)\ufdd1/
const COMMENT_MARKS = /^\s*(?:%%|<!--|---|\[(?:\/\/|comment)\]:[ \t]*(?:#|<>)?)\s*|(?:%%|-->|\n---)$/g
/** It gives away as much of a name as was typed. */
const UNCLOSED_LINK = /!?\[\[ *[\p{L}\p{N}][^\]\n]*\]{0,2}/gu

const withoutUnclosedLinks = (text: string): string => text.replace(UNCLOSED_LINK, '…')

/** `[words](People/Ana%20Vey.md)` leads where `[[People/Ana Vey|words]]` does. */
function relativeLink(anchor: Element): WikiLink | null {
  const label = labelOfAddress(String(anchor.properties.href))
  const words = linesOf(anchor).join(' ')
  return label === null ? null : { start: 0, end: 0, label, id: null, words, embed: false }
}

/** `![words](Maps/x.png)` means what `![[Maps/x.png|words]]` does. Of a remote one, the GM is told that it is there. */
function pictureLink(
  { properties: { src = '', alt = '', width } }: Element,
  audience: Audience,
): ElementContent[] {
  const label = pathOfAddress(String(src))
  if (label === null) return audience === 'gm' ? [textNode(`[${String(alt || 'picture')}]`)] : []
  return [linkElement({ start: 0, end: 0, label, id: null, words: String(width ?? alt), embed: true })]
}

const HAS_DIRECTION = /^(?:p|h\d|[uo]l|li|blockquote|table|t[dh])$/

/** Links and comments leave the text while it is parsed, since their bars and brackets would be read as Markdown. */
function read(source: string, audience: Audience): NoteTree {
  const isBothWays = hasRightToLeft(source)
  const lifted: Element[] = []
  const lift = (node: Element): string => `\ufdd0${lifted.push(node) - 1}\ufdd1`
  const putBack = (text: string): ElementContent[] =>
    text.split(STAND_IN).flatMap((piece, place) => {
      if (place % 2 === 1) return lifted[Number(piece)] ?? []
      return piece ? textNode(piece) : []
    })

  const liftLinks = (text: string): string =>
    replaceSpans(text, wikiLinksIn(text), (link) => lift(linkElement(link)))

  function liftComment(comment: string): string {
    const words = liftLinks(comment.replace(COMMENT_MARKS, '').trim())
    const standIn = lift(element('span', putBack(words), { className: [GM_TEXT] }))
    return comment.endsWith('\n---') ? `${standIn}\n` : standIn
  }

  function finished(node: RootContent, depth: number): ElementContent[] {
    if (node.type !== 'element') return node.type === 'text' ? putBack(node.value) : []
    if (depth > DEEPEST) return putBack(linesOf(node).join(' '))
    const { tagName, properties } = node
    if (tagName === 'img')
      return pictureLink(node, audience).flatMap((each) =>
        each.type === 'text' ? putBack(each.value) : each,
      )
    const children = node.children.flatMap((child) => finished(child, depth + 1))
    const made = element(tagName, children, properties)
    if (isBothWays && HAS_DIRECTION.test(tagName)) properties.dir = directionOf(linesOf(made)[0] ?? '')
    const link = tagName === 'a' && relativeLink(made)
    return [link ? linkElement(link) : made]
  }

  const text = tidied(source)
  const markdown =
    audience === 'gm'
      ? liftLinks(
          replaceSpans(text, gmSpans(text, layoutOf).comments, ({ start, end }) =>
            liftComment(text.slice(start, end)),
          ),
        )
      : withoutUnclosedLinks(liftLinks(withoutGmText(text)))
  const { children } = toHtml.runSync(parseDialect(markdown))
  return { type: 'root', children: children.flatMap((child) => finished(child, 0)) }
}

export type Audience = 'gm' | 'player'

/** A parser's only way to fail is to run out of stack. */
function unlessTooDeep<T>(read: () => T, refuse: (reason: string) => T): T {
  try {
    return read()
  } catch (error) {
    if (error instanceof RangeError) return refuse('This text is nested too deeply to show.')
    throw error
  }
}

/**
 * For the GM, their own text has the class `GM_TEXT`; for players it is gone. A wiki link is an empty `a` with the
 * link as its data, so the tree does not change when the campaign does.
 */
export function noteTree(source: string, audience: Audience): NoteTree {
  return unlessTooDeep(
    () => read(source, audience),
    (reason) => ({ type: 'root', children: [element('p', [textNode(reason)])] }),
  )
}

/** A field that is shown as it was typed, but for the GM's own text and its links. */
export function plainTextForPlayers(source: string, textOf: (link: WikiLink) => string): string {
  const text = unlessTooDeep(() => withoutGmText(source), String)
  return withoutUnclosedLinks(replaceSpans(text, wikiLinksIn(text, allLinksIn(text)), textOf))
}
