import { EditorView } from '@codemirror/view'

/** The floor for a keystroke in a note: CodeMirror with nothing but wrapping, as wide and with type as large. */
export function open(doc: string): void {
  const theme = EditorView.theme({
    '&': { width: '52rem', height: '95vh' },
    '.cm-scroller': { font: '15px / 1.65 sans-serif' },
  })
  const [selection, scrollTo] = [{ anchor: doc.length }, EditorView.scrollIntoView(doc.length)]
  document.body.replaceChildren()
  new EditorView({
    parent: document.body,
    doc,
    selection,
    scrollTo,
    extensions: [EditorView.lineWrapping, theme],
  })
}
