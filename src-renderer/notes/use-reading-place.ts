import { EditorView } from '@codemirror/view'
import { useLayoutEffect } from 'react'
import { forgetWithCampaign } from '../state/per-campaign'

/** By note, where in its text the top of the page was. Pixels would not do, as lines out of view are only estimated. */
const places = new Map<string, number>()
forgetWithCampaign(() => places.clear())

const headOf = ({ dom }: EditorView): HTMLElement | null | undefined =>
  dom.closest('.note-page')?.querySelector<HTMLElement>('.note-head')

/** The page's head stays over the text as it scrolls. */
export const CLEAR_OF_THE_HEAD = EditorView.scrollMargins.of((editor) => ({
  top: headOf(editor)?.offsetHeight,
}))

/** A game night is run from a long note, so it opens where it was left when a link led away. */
export function useReadingPlace(noteId: string, editor: EditorView | undefined): void {
  useLayoutEffect(() => {
    const page = editor?.dom.closest('.note-page')
    if (!editor || !page) return
    const place = Math.min(places.get(noteId) ?? 0, editor.state.doc.length)
    if (place > 0) editor.dispatch({ effects: EditorView.scrollIntoView(place, { y: 'start', yMargin: 0 }) })
    const note = (): void => {
      const top = headOf(editor)?.getBoundingClientRect().bottom ?? 0
      places.set(noteId, editor.lineBlockAtHeight(Math.max(0, top - editor.documentTop + 1)).from)
    }
    page.addEventListener('scroll', note)
    return () => page.removeEventListener('scroll', note)
  }, [noteId, editor])
}
