import { history } from '@codemirror/commands'
import { Compartment, type Transaction } from '@codemirror/state'
import type { EditorView } from '@codemirror/view'

/** As in any other field, a step is a word, however slowly it is typed. */
const WORD_MS = 60_000

function continuesWord({ changes }: Transaction, isAdjacent: boolean): boolean {
  let startsWord = false
  changes.iterChanges((_a, _b, _c, _d, inserted) => (startsWord ||= /^\s/.test(inserted.sliceString(0, 1))))
  return isAdjacent && !startsWord
}

const steps = history({ newGroupDelay: WORD_MS, joinToEvent: continuesWord })
const slot = new Compartment()

export const ownUndo = slot.of(steps)

/** Once the app has changed the text, Ctrl+Z is the campaign's, and takes back that change first. */
export function forgetTyping(view: EditorView): void {
  view.dispatch({ effects: slot.reconfigure([]) })
  view.dispatch({ effects: slot.reconfigure(steps) })
}
