import { syntaxTree } from '@codemirror/language'
import { StateField, type EditorState, type Transaction } from '@codemirror/state'
import { Decoration, EditorView, type Command, type DecorationSet } from '@codemirror/view'
import { canWait, isOpen, writing } from './caret'
import { boundSource, setLinkIds } from './link-ids'
import { structureOf } from './structure'
import { BlockWidget } from './widgets'

interface Blocks {
  all: DecorationSet
  /** All but those that the caret is in. */
  drawn: DecorationSet
  own: DecorationSet
  bodyStart: number
  /** Whether there has been typing since the text was read. */
  isStale: boolean
}

const OWN = Decoration.mark({ class: 'md-own' })

function withOpenOnes(state: EditorState, found: Omit<Blocks, 'drawn'>): Blocks {
  const { from: filterFrom, to: filterTo } = state.selection.main
  const drawn = found.all.update({ filterFrom, filterTo, filter: (from, to) => !isOpen(state, from, to) })
  return { ...found, drawn }
}

function read(state: EditorState): Blocks {
  const { blocks, own, bodyStart } = structureOf(state)
  const widgets = blocks.map(({ kind, start, end }) =>
    Decoration.replace({ block: true, widget: new BlockWidget(kind, boundSource(state, start, end)) }).range(
      start,
      end,
    ),
  )
  const marks = own.map(({ start, end }) => OWN.range(start, end))
  return withOpenOnes(state, {
    all: Decoration.set(widgets),
    own: Decoration.set(marks),
    bodyStart,
    isStale: false,
  })
}

function mustRead({ all, drawn, isStale }: Blocks, change: Transaction): boolean {
  if (change.docChanged) return !canWait(change)
  const { startState, state, effects, selection } = change
  const mayClose = drawn.size < all.size && (selection !== undefined || !state.field(writing))
  const hasParsedMore = syntaxTree(state) !== syntaxTree(startState)
  return (isStale && mayClose) || hasParsedMore || effects.some((effect) => effect.is(setLinkIds))
}

/** A keystroke in a long text only moves these along. The text is read again when it is saved. */
export const blocks = StateField.define<Blocks>({
  create: read,
  update(before, change) {
    if (mustRead(before, change)) return read(change.state)
    const { changes, docChanged, state } = change
    return withOpenOnes(state, {
      all: before.all.map(changes),
      own: before.own.map(changes),
      bodyStart: changes.mapPos(before.bodyStart),
      isStale: before.isStale || docChanged,
    })
  },
  provide: (field) => [
    EditorView.decorations.from(field, ({ drawn }) => drawn),
    EditorView.outerDecorations.from(field, ({ own }) => own),
  ],
})

/** An arrow would take the caret over a drawn block. This takes it in. */
export const enterBlock =
  (isDown: boolean): Command =>
  (view) => {
    const { main } = view.state.selection
    const { head } = view.moveVertically(main, isDown)
    const edges: number[] = []
    view.state
      .field(blocks)
      .drawn.between(Math.min(main.head, head), Math.max(main.head, head), (from, to) => {
        edges.push(isDown ? from : to)
      })
    const anchor = edges.at(isDown ? 0 : -1)
    if (anchor === undefined || !main.empty) return false
    view.dispatch({ selection: { anchor }, scrollIntoView: true, userEvent: 'select' })
    return true
  }
