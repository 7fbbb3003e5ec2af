import { redo, undo } from '@codemirror/commands'
import { search } from '@codemirror/search'
import { EditorState, type Extension } from '@codemirror/state'
import { EditorView, placeholder, tooltips } from '@codemirror/view'
import { frontMatterOf } from '@shared/notes/front-matter'
import { keepsOwnHistory } from '../ui/field-undo'
import { blocks } from './blocks'
import { caret } from './caret'
import { linkCompletion } from './completion'
import { dialect } from './dialect'
import { keys, OWN_SHORTCUT } from './keys'
import { livePreview } from './live-preview'
import { ownUndo } from './own-undo'
import { pasting } from './paste'
import type { TextPlace } from './place'
import { saveNow, storedText } from './stored-text'

const WORDING = {
  Completions: 'Link to',
  Replace: 'Replace with',
  next: 'Next',
  previous: 'Previous',
  'match case': 'Match case',
  replace: 'Replace',
  'replace all': 'Replace all',
  close: 'Close Find',
}

const COMMON: Extension = [
  dialect,
  caret,
  blocks,
  livePreview,
  ownUndo,
  linkCompletion,
  pasting,
  keys,
  search({ literal: true, scrollToMatch: (range) => EditorView.scrollIntoView(range, { y: 'center' }) }),
  EditorState.phrases.of(WORDING),
  // A page is a CSS container, within which a fixed position is not the window's.
  tooltips({ position: 'absolute' }),
  EditorView.lineWrapping,
  EditorView.perLineTextDirection.of(true),
]

/** An editor of one of a record's texts, which saves it and follows it until it is destroyed. */
export function createEditor(
  parent: HTMLElement,
  place: TextPlace,
  hint: string,
  more: Extension,
): EditorView {
  const { doc, extension } = storedText(place)
  const attributes = { 'aria-label': place.label, 'data-own-shortcut': OWN_SHORTCUT, tabindex: '0' }
  const view = new EditorView({
    parent,
    doc,
    selection: { anchor: frontMatterOf(doc)?.end ?? 0 },
    extensions: [extension, COMMON, placeholder(hint), EditorView.contentAttributes.of(attributes), more],
  })
  keepsOwnHistory(view.contentDOM, (direction) => {
    saveNow(view)
    return { undo, redo }[direction](view)
  })
  return view
}
