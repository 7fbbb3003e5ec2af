import type { EditorState } from '@codemirror/state'
import type { EditorView } from '@codemirror/view'
import type { Span } from '@shared/notes/gm-spans'
import { treeOf } from './dialect'

export const isDoneAt = (state: EditorState, bracket: number): boolean =>
  state.sliceDoc(bracket + 1, bracket + 2) !== ' '

/** Ticks or unticks the task whose `[` is here. */
export function tickAt(view: EditorView, bracket: number): void {
  const insert = isDoneAt(view.state, bracket) ? ' ' : 'x'
  view.dispatch({ changes: { from: bracket + 1, to: bracket + 2, insert }, userEvent: 'tick' })
}

/** Where the `[` of each task is. */
export function tasksIn(state: EditorState, { start, end }: Span): number[] {
  const brackets: number[] = []
  treeOf(state, end).iterate({
    from: start,
    to: end,
    enter: ({ name, from }) => void (name === 'TaskMarker' && brackets.push(from)),
  })
  return brackets
}
