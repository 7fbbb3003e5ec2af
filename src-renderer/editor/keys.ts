import { moveLineDown, moveLineUp, standardKeymap } from '@codemirror/commands'
import { deleteMarkupBackward, insertNewlineContinueMarkupCommand } from '@codemirror/lang-markdown'
import { closeSearchPanel, findNext, findPrevious, openSearchPanel } from '@codemirror/search'
import { EditorSelection, type Line } from '@codemirror/state'
import { keymap, type Command, type EditorView } from '@codemirror/view'
import type { SyntaxNode } from '@lezer/common'
import { enterBlock } from './blocks'
import { nodeAround } from './dialect'

/** Puts marks around the selection, or takes away those of the node that it is in. */
const toggle =
  (marks: string, name: string): Command =>
  (view) => {
    const { from, to } = view.state.selection.main
    const [node, { length }] = [nodeAround(view.state, to, name), marks]
    if (node && from === to && to === node.to - length) view.dispatch({ selection: { anchor: node.to } })
    else if (node && node.from <= from && from < node.to)
      view.dispatch({
        changes: [
          { from: node.from, to: node.from + length },
          { from: node.to - length, to: node.to },
        ],
      })
    else
      view.dispatch({
        changes: [
          { from, insert: marks },
          { from: to, insert: marks },
        ],
        selection: EditorSelection.range(from + length, to + length),
      })
    return true
  }

const itemAtCaret = ({ state }: EditorView): SyntaxNode | null =>
  nodeAround(state, state.doc.lineAt(state.selection.main.head).to, 'ListItem')

const columnOf = ({ state }: EditorView, at: number): number => at - state.doc.lineAt(at).from

function linesOf({ state: { doc } }: EditorView, { from, to }: SyntaxNode): Line[] {
  const [first, last] = [doc.lineAt(from).number, doc.lineAt(to).number]
  return Array.from({ length: last - first + 1 }, (_, index) => doc.line(first + index))
}

/** Only under an item above it. Anywhere else Tab leaves the editor, so the keyboard is never trapped. */
const indentItem: Command = (view) => {
  const item = itemAtCaret(view)
  const above = item?.parent?.getChildren('ListItem').findLast(({ from }) => from < item.from)
  if (!item || !above?.firstChild) return false
  const [column, insert] = [
    columnOf(view, item.from),
    ' '.repeat(above.firstChild.to - above.firstChild.from + 1),
  ]
  const changes = linesOf(view, item).map(({ from, to }) => ({ from: Math.min(from + column, to), insert }))
  // A numbered list within another must start at 1.
  const { from, to } = item.firstChild ?? item
  const startsList = item.parent?.name === 'OrderedList' && !above.getChild('OrderedList')
  view.dispatch({ changes: [changes, startsList ? { from, to: to - 1, insert: '1' } : []] })
  return true
}

const outdentItem: Command = (view) => {
  const item = itemAtCaret(view)
  const outer = item?.parent?.parent
  if (!item?.firstChild || outer?.name !== 'ListItem' || !outer.firstChild) return false
  const [start, end] = [columnOf(view, outer.firstChild.from), columnOf(view, item.firstChild.from)]
  const lines = linesOf(view, item).filter(({ text }) => text.length >= end && !text.slice(start, end).trim())
  view.dispatch({ changes: lines.map(({ from }) => ({ from: from + start, to: from + end })) })
  return true
}

/** The window's own shortcut for Import, which it leaves to the editor. */
export const OWN_SHORTCUT = 'CmdOrCtrl+I'

const scope = 'editor search-panel'

/** Undo and Redo come through `ui/field-undo.ts`, as for every field. */
export const keys = keymap.of([
  { key: 'Enter', run: insertNewlineContinueMarkupCommand({ nonTightLists: false }) },
  { key: 'Backspace', run: deleteMarkupBackward },
  { key: 'ArrowDown', run: enterBlock(true) },
  { key: 'ArrowUp', run: enterBlock(false) },
  { key: 'Tab', run: indentItem, shift: outdentItem },
  { key: 'Alt-ArrowUp', run: moveLineUp },
  { key: 'Alt-ArrowDown', run: moveLineDown },
  { key: 'Mod-b', run: toggle('**', 'StrongEmphasis') },
  { key: 'Mod-i', run: toggle('*', 'Emphasis') },
  { key: 'Mod-f', run: openSearchPanel, scope },
  { key: 'F3', run: findNext, shift: findPrevious, scope, preventDefault: true },
  { key: 'Escape', run: closeSearchPanel, scope },
  ...standardKeymap,
])
