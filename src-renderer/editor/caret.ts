import { StateEffect, StateField, type EditorState, type Extension, Transaction } from '@codemirror/state'
import { ViewPlugin, type EditorView } from '@codemirror/view'

const setWriting = StateEffect.define<boolean>()

/** Whether the GM is in the editor. While they are not, no Markdown shows. */
export const writing = StateField.define<boolean>({
  create: () => false,
  update: (isWriting, { effects }) => effects.findLast((effect) => effect.is(setWriting))?.value ?? isWriting,
})

/** Whether either end of the selection is in this range or at its edge, so that it shows as Markdown. */
export function isOpen(state: EditorState, from: number, to: number): boolean {
  const { anchor, head } = state.selection.main
  return state.field(writing) && [anchor, head].some((at) => from <= at && at <= to)
}

function followFocus(view: EditorView): void {
  const focused = document.activeElement
  const wasWriting = view.state.field(writing)
  // A link takes the focus as it is pressed, and must stay under the pointer.
  const isWriting = view.dom.contains(focused) && (wasWriting || !focused?.closest('.md-widget'))
  if (view.dom.isConnected && isWriting !== wasWriting) view.dispatch({ effects: setWriting.of(isWriting) })
}

const focusWatcher = ViewPlugin.define((view) => {
  const follow = (): void => followFocus(view)
  view.dom.addEventListener('focusin', () => queueMicrotask(follow))
  view.dom.addEventListener('focusout', () => {
    // The text changes height as it closes, which would move a button from under the click that is under way.
    if (document.body.matches(':active'))
      addEventListener('pointerup', () => setTimeout(follow), { once: true })
    else setTimeout(follow)
  })
  return {}
})

export const caret: Extension = [writing, focusWatcher]

/** Up to this length, all that a key entails is done before its frame. */
const SHORT_TEXT = 5000
const KEYSTROKE = /^(?:input(?:\.type.*)?|delete(?:\.(?:backward|forward))?)$/

/** Whether it is a keystroke in a long text, for which whatever reads the whole text waits until the typing pauses. */
export const canWait = (change: Transaction): boolean =>
  change.newDoc.length > SHORT_TEXT && KEYSTROKE.test(change.annotation(Transaction.userEvent) ?? '')
