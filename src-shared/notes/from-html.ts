import type { Element, ElementContent, Root } from 'hast'
import rehypeRaw from 'rehype-raw'
import rehypeRemark from 'rehype-remark'
import remarkGfm from 'remark-gfm'
import remarkStringify from 'remark-stringify'
import { unified } from 'unified'
import { element, linesOf, textNode } from './tree'

// What a web page or a word processor puts on the clipboard, as Markdown.

const styleOf = ({ properties }: Element): string => String(properties.style ?? '')

const isElement = (node: ElementContent | undefined): node is Element => node?.type === 'element'

function find(node: Element, isWanted: (each: Element) => boolean): Element | undefined {
  return isWanted(node)
    ? node
    : node.children.filter(isElement).flatMap((child) => find(child, isWanted) ?? [])[0]
}

const isWordBullet = (node: Element): boolean => /mso-list:\s*Ignore/i.test(styleOf(node))

/** Word writes a list as paragraphs, each with its level and its bullet. */
function withWordLists(nodes: ElementContent[]): ElementContent[] {
  const made: ElementContent[] = []
  let lists: Element[] = []
  for (const node of nodes) {
    const level =
      isElement(node) && node.tagName === 'p' && /mso-list:\s*l\d+ level(\d)/.exec(styleOf(node))?.[1]
    if (!level) {
      if (isElement(node)) lists = []
      made.push(node)
      continue
    }
    lists = lists.slice(0, Number(level))
    if (lists.length < Number(level)) {
      const bullet = linesOf(find(node, isWordBullet) ?? node).join('')
      const list = element(/^\s*\w+[.)]/.test(bullet) ? 'ol' : 'ul', [])
      const siblings = lists.at(-1)?.children.findLast(isElement)?.children ?? made
      siblings.push(list)
      lists.push(list)
    }
    lists.at(-1)?.children.push(element('li', node.children))
  }
  return made
}

/** Google Docs marks bold and italic only by style, and wraps everything in a `b` that is not bold. */
function withEmphasis(node: Element): Element {
  const style = styleOf(node)
  if (node.tagName === 'b' && /font-weight:\s*normal/.test(style)) return element('span', node.children)
  if (node.tagName !== 'span') return node
  const slanted = /font-style:\s*italic/.test(style) ? element('em', [node]) : node
  return /font-weight:\s*(?:bold|[6-9]00)/.test(style) ? element('strong', [slanted]) : slanted
}

/** A Markdown table must have a head, and an empty one is no use. */
function giveHead(table: Element): void {
  const row = find(table, ({ tagName }) => tagName === 'tr')
  for (const cell of row?.children.filter(isElement) ?? []) cell.tagName = 'th'
}

/** Nothing remote is loaded, so a picture on the web becomes a link to it. */
function inPlaceOfPicture({ properties: { src, alt } }: Element): ElementContent {
  const words = textNode(String(alt || 'picture'))
  return /^https?:/.test(String(src)) ? element('a', [words], { href: src }) : textNode(`[${words.value}]`)
}

function tidy(nodes: ElementContent[]): ElementContent[] {
  return withWordLists(nodes).flatMap((node): ElementContent | ElementContent[] => {
    if (!isElement(node)) return node.type === 'text' ? textNode(node.value.replaceAll('\u00a0', ' ')) : []
    if (isWordBullet(node)) return []
    if (node.tagName === 'img') return inPlaceOfPicture(node)
    if (node.tagName === 'table') giveHead(node)
    const children = tidy(node.children)
    const leadsNowhere = node.tagName === 'a' && !/^(?:https?|mailto):/.test(String(node.properties.href))
    // An underline would become italics.
    return leadsNowhere || node.tagName === 'u' ? children : withEmphasis({ ...node, children })
  })
}

const converter = unified()
  .use(rehypeRaw)
  .use(() => (tree: Root) => ({
    ...tree,
    children: tidy(tree.children.filter((node) => node.type !== 'doctype')),
  }))
  .use(rehypeRemark)
  .use(remarkGfm, { tablePipeAlign: false })
  .use(remarkStringify, {
    bullet: '-',
    rule: '*',
    // A new line in a note is a new line on the page.
    handlers: { break: (_node, _parent, { stack }) => (stack.includes('tableCell') ? '<br>' : '\n') },
    join: [
      (_left, right, parent) =>
        parent.type === 'list' || (parent.type === 'listItem' && right.type === 'list') ? 0 : undefined,
    ],
  })

/** Links in double brackets stay links. */
export function markdownOfHtml(html: string): string {
  const tree = converter.runSync({ type: 'root', children: [{ type: 'raw', value: html }] })
  return converter.stringify(tree).replaceAll('\\[\\[', '[[').trim()
}
