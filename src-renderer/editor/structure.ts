import type { EditorState } from '@codemirror/state'
import type { SyntaxNode, SyntaxNodeRef } from '@lezer/common'
import { CALLOUT } from '@shared/notes/callouts'
import { frontMatterOf } from '@shared/notes/front-matter'
import { gmSpans, merged, type Layout, type Span } from '@shared/notes/gm-spans'
import { isAttachment } from '@shared/notes/links'
import { wikiLinksIn } from '@shared/notes/wiki-links'
import { treeOf } from './dialect'

/** Whole lines that are drawn as the players' screen and paper draw them, for as long as the caret is elsewhere. */
export interface Block extends Span {
  kind: 'properties' | 'table' | 'callout' | 'embed' | 'html'
}

export interface Structure {
  blocks: Block[]
  /** What is the GM's own. */
  own: Span[]
  /** Where the text starts, after any front matter. */
  bodyStart: number
}

/** A longer one would hold up the scrolling that reaches it, and stays as Markdown. */
const LONGEST_BLOCK = 50_000

const spanOf = ({ from, to }: SyntaxNodeRef): Span => ({ start: from, end: to })

/** What follows the `>` that opens a quotation. */
export const openingOf = (state: EditorState, { from }: SyntaxNodeRef): string =>
  state.sliceDoc(from + 1, state.doc.lineAt(from).to).trimStart()

function kindOf(state: EditorState, node: SyntaxNodeRef): Block['kind'] | null {
  if (node.name === 'Table') return 'table'
  if (node.name === 'HTMLBlock' || node.name === 'HTMLTag') return 'html'
  if (node.name === 'Blockquote') return CALLOUT.test(openingOf(state, node)) ? 'callout' : null
  if (node.name !== 'WikiLink' || state.sliceDoc(node.from, node.from + 1) !== '!') return null
  return wikiLinksIn(state.sliceDoc(node.from, node.to)).some(isAttachment) ? null : 'embed'
}

/** The least that can be read on its own: a block of the text, or an item of one of its lists. */
function unitOf(node: SyntaxNode): SyntaxNode {
  const { parent } = node
  return !parent?.parent || (node.name === 'ListItem' && !parent.parent.parent) ? node : unitOf(parent)
}

/** It reads the whole text. */
export function structureOf(state: EditorState): Structure {
  const text = state.doc.toString()
  const bodyStart = frontMatterOf(text)?.end ?? 0
  const layout: Layout = { inlineCode: [], fences: [], quotes: [] }
  const found: Block[] = []
  treeOf(state, text.length).iterate({
    enter(node) {
      if (node.name === 'InlineCode') layout.inlineCode.push(spanOf(node))
      if (node.name === 'FencedCode') layout.fences.push(spanOf(node))
      if (node.name === 'Blockquote') layout.quotes.push(spanOf(node))
      const kind = node.from >= (found.at(-1)?.end ?? bodyStart) && kindOf(state, node)
      if (!kind) return
      const { from, to } = unitOf(node.node)
      found.push({ kind, start: state.doc.lineAt(from).from, end: state.doc.lineAt(to).to })
    },
  })
  const { comments, callouts } = gmSpans(text, () => layout)
  // Drawn alone, a block would not know that it is in a comment.
  const standsAlone = ({ start, end }: Span): boolean =>
    comments.every(
      (each) => each.end <= start || each.start >= end || (each.start >= start && each.end <= end),
    )
  const blocks = found.filter((block) => block.end - block.start <= LONGEST_BLOCK && standsAlone(block))
  if (bodyStart > 0) blocks.unshift({ kind: 'properties', start: 0, end: state.doc.lineAt(bodyStart - 1).to })
  return { blocks, own: merged([...comments, ...callouts]), bodyStart }
}
