import type { EditorState, Range } from '@codemirror/state'
import {
  Decoration,
  ViewPlugin,
  type EditorView,
  type DecorationSet,
  type ViewUpdate,
} from '@codemirror/view'
import { directionOf, hasRightToLeft } from '@shared/notes/direction'
import { blocks } from './blocks'
import { canWait } from './caret'
import { treeOf } from './dialect'
import { LOOKS } from './looks'
import { Pen, type Stretch } from './pen'

/** A task's `x`, a callout's type and a link say nothing of a line's direction. */
const NOT_PROSE = /\[[xX]\]|\[![^\]]*\]|\[\[[^\]]*\]\]/g

function decorate(state: EditorState, inView: Stretch): Range<Decoration>[] {
  const pen = new Pen(state, inView)
  const { bodyStart } = state.field(blocks)
  treeOf(state, inView.to).iterate({
    ...inView,
    enter: (node) => node.from < bodyStart || LOOKS[node.name]?.(node.node, pen) !== false,
  })
  for (const line of pen.linesOf(inView))
    if (hasRightToLeft(line.text)) pen.lines(line, '', { dir: directionOf(line.text.replace(NOT_PROSE, '')) })
  return pen.ranges
}

const decorationsOf = ({ state, visibleRanges }: EditorView): DecorationSet =>
  Decoration.set(
    visibleRanges.flatMap((inView) => decorate(state, inView)),
    true,
  )

/** Only the lines that were typed in. What a key does to others, as by opening a fence, shows at the next pause. */
function afterKeystroke(
  before: DecorationSet,
  { view, state, startState, changes }: ViewUpdate,
): DecorationSet {
  const from = state.doc.lineAt(
    Math.min(changes.mapPos(startState.selection.main.from), state.selection.main.head),
  ).from
  const { to } = state.doc.lineAt(state.selection.main.head)
  const add = view.visibleRanges
    .filter((inView) => inView.from <= to && inView.to >= from)
    .flatMap((inView) => decorate(state, { from: Math.max(from, inView.from), to: Math.min(to, inView.to) }))
  return before.map(changes).update({ filterFrom: from, filterTo: to, filter: () => false, add, sort: true })
}

/** Shows the lines in view as they read, but for the marks around the caret. */
export const livePreview = ViewPlugin.define(
  (view) => ({
    decorations: decorationsOf(view),
    update(update: ViewUpdate) {
      const { transactions, viewportChanged, viewportMoved, docChanged } = update
      if (docChanged && !viewportMoved && transactions.every(canWait))
        this.decorations = afterKeystroke(this.decorations, update)
      else if (viewportChanged || transactions.length > 0) this.decorations = decorationsOf(view)
    },
  }),
  { decorations: ({ decorations }) => decorations },
)
