import type { Blockquote, Parent, PhrasingContent, Root, RootContent } from 'mdast'
import remarkGfm from 'remark-gfm'
import remarkParse from 'remark-parse'
import { unified } from 'unified'
import { visit } from 'unist-util-visit'
import { CALLOUT, calloutClasses } from './callouts'

// GitHub's Markdown, with Obsidian's callouts and highlights.

/** In a note, `[Guard]: Halt!` is a line of speech and an indented paragraph is prose. Markdown would hide one and box the other. */
const AS_PROSE = { disable: { null: ['definition', 'codeIndented'] } }

const parser = unified()
  .use(remarkParse)
  .data('micromarkExtensions', [AS_PROSE])
  .use(remarkGfm, { singleTilde: false })

export const parseMarkdown = (text: string): Root => parser.parse(text)

const text = (value: string): PhrasingContent => ({ type: 'text', value })

function splitFirstLine(nodes: PhrasingContent[]): [first: PhrasingContent[], rest: PhrasingContent[]] {
  for (const [index, node] of nodes.entries()) {
    const [before, after] = [nodes.slice(0, index), nodes.slice(index + 1)]
    if (node.type === 'break') return [before, after]
    if (node.type !== 'text' || !node.value.includes('\n')) continue
    const end = node.value.indexOf('\n')
    return [
      [...before, text(node.value.slice(0, end))],
      [text(node.value.slice(end + 1)), ...after],
    ]
  }
  return [nodes, []]
}

function markCallout(quote: Blockquote, source: string): void {
  const [opening, ...blocks] = quote.children
  const [first, ...others] = opening?.type === 'paragraph' ? opening.children : []
  const marker = first?.type === 'text' && CALLOUT.exec(first.value)
  if (!marker) return
  const [line = ''] = source.slice(first.position?.start.offset).split('\n', 1)
  const [title, rest] = splitFirstLine([text(first.value.slice(marker[0].length)), ...others])
  const isUntitled = title.every((node) => node.type === 'text' && !node.value.trim())
  const type = (marker[1] ?? '')
    .replace(/\|.*/, '')
    .replaceAll('-', ' ')
    .replace(/^[gd]m\b|^./i, (letter) => letter.toUpperCase())
  quote.data = { hProperties: { className: calloutClasses(line) } }
  quote.children = [
    {
      type: 'paragraph',
      data: { hProperties: { className: ['aside-title'] } },
      children: isUntitled ? [text(type)] : title,
    },
    ...(rest.length > 0 ? [{ type: 'paragraph', children: rest } as const] : []),
    ...blocks,
  ]
}

/** A pair of `==` becomes a pair of tags, so that a highlight can hold bold text. */
function markHighlights(parent: Parent): void {
  const nodes = parent.children.flatMap((node): RootContent[] =>
    node.type === 'text' ? node.value.split(/(?<!=)(==)(?!=)/).map(text) : [node],
  )
  const valueAt = (index: number): string => (nodes[index]?.type === 'text' ? nodes[index].value : '')
  let opened = -1
  for (const index of nodes.keys()) {
    if (valueAt(index) !== '==') continue
    if (opened >= 0 && !/\s$/.test(valueAt(index - 1))) {
      nodes[opened] = { type: 'html', value: '<mark>' }
      nodes[index] = { type: 'html', value: '</mark>' }
      opened = -1
    } else if (!/^\s/.test(valueAt(index + 1))) opened = index
  }
  parent.children = nodes
}

export function parseDialect(source: string): Root {
  const tree = parseMarkdown(source)
  visit(tree, (node) => {
    if (node.type === 'blockquote') markCallout(node, source)
    if ('children' in node) markHighlights(node)
  })
  return tree
}
