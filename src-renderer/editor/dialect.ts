import { commonmarkLanguage } from '@codemirror/lang-markdown'
import { ensureSyntaxTree, Language, syntaxTree } from '@codemirror/language'
import type { EditorState } from '@codemirror/state'
import type { SyntaxNode, Tree } from '@lezer/common'
import {
  Autolink,
  Strikethrough,
  Table,
  TaskList,
  type InlineParser,
  type MarkdownParser,
} from '@lezer/markdown'

// Only where things begin and end, kept up as the GM types. What they mean is for `notes/markdown.ts` to say.

const LONGEST_TOKEN = 410

/** A node with nothing inside it, which starts with one of `openers`. */
const token = (name: string, openers: string, pattern: RegExp): InlineParser => ({
  name,
  before: 'Link',
  parse(context, next, at) {
    if (!openers.includes(String.fromCharCode(next))) return -1
    if (next === '#'.charCodeAt(0) && /\S/.test(context.slice(Math.max(context.offset, at - 1), at)))
      return -1
    const [found] = pattern.exec(context.slice(at, at + LONGEST_TOKEN)) ?? []
    return found ? context.addElement(context.elt(name, at, at + found.length)) : -1
  },
})

const HIGHLIGHT = { resolve: 'Highlight', mark: 'HighlightMark' }

const highlight: InlineParser = {
  name: 'Highlight',
  parse(context, next, at) {
    if (next !== '='.charCodeAt(0) || !/^==(?!=)/.test(context.slice(at, at + 3))) return -1
    const [before, after] = [
      context.slice(Math.max(context.offset, at - 1), at),
      context.slice(at + 2, at + 3),
    ]
    return context.addDelimiter(HIGHLIGHT, at, at + 2, /\S/.test(after), /\S/.test(before))
  },
}

const parser = (commonmarkLanguage.parser as MarkdownParser).configure([
  Table,
  TaskList,
  Strikethrough,
  Autolink,
  {
    remove: ['IndentedCode', 'LinkReference'],
    defineNodes: ['WikiLink', 'Footnote', 'Hashtag', 'Highlight', 'HighlightMark'],
    parseInline: [
      token('WikiLink', '![', /^!?\[\[[^[\]\n]{1,400}\]\]/),
      token('Footnote', '[', /^\[\^[^\]\s]+\]/),
      token('Hashtag', '#', /^#(?=[\p{N}_/-]*\p{L})[\p{L}\p{M}\p{N}_/-]+/u),
      highlight,
    ],
  },
])

/** It shares CommonMark's data, by which the commands that continue a list know that they are in Markdown. */
export const dialect = new Language(commonmarkLanguage.data, parser)

/** The tree as far as `upTo`, or as much of it as can be had in the time. The rest comes when the window is idle. */
export const treeOf = (state: EditorState, upTo: number, withinMs = 15): Tree =>
  ensureSyntaxTree(state, upTo, withinMs) ?? syntaxTree(state)

/** The innermost node of this name around a place. */
export function nodeAround(state: EditorState, at: number, name: string): SyntaxNode | null {
  let node: SyntaxNode | null = syntaxTree(state).resolveInner(at, -1)
  while (node && node.name !== name) node = node.parent
  return node
}
