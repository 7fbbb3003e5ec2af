import type { EditorView } from '@codemirror/view'
import { LIMITS } from '@shared/limits'
import { useEffect, type ReactNode } from 'react'
import { goToPlace, headingsOf, placeOfHeading } from '../editor/headings'
import MarkdownEditor from '../editor/MarkdownEditor'
import { useSoughtHeading } from '../links/follow'
import { afterFrame } from '../state/after-paint'
import { notify } from '../state/notices'
import type { MenuEntry } from '../ui/Menu'
import { CLEAR_OF_THE_HEAD, useReadingPlace } from './use-reading-place'

/** A menu of more would be slow to open and no quicker to read, so the lower levels are left out. */
const MOST_HEADINGS = 150

export function outlineOf(editor: EditorView): MenuEntry[] {
  const all = headingsOf(editor.state)
  const levels = [...new Set(all.map(({ level }) => level))].sort()
  const lowest =
    levels.findLast((each) => all.filter(({ level }) => level <= each).length <= MOST_HEADINGS) ?? levels[0]
  if (lowest === undefined) return [{ text: 'No headings', run: () => undefined, disabled: true }]
  return all
    .filter(({ level }) => level <= lowest)
    .map(({ level, words, at }) => ({
      text: '\u2003'.repeat(levels.indexOf(level)) + words,
      run() {
        goToPlace(editor, at)
        // The menu first hands the focus back to its button.
        afterFrame(() => editor.focus())
      },
    }))
}

/** Goes to the heading that a link to this note named. */
function useGoingToHeading(noteId: string, editor: EditorView | undefined): void {
  const sought = useSoughtHeading()
  useEffect(() => {
    if (sought?.id !== noteId || !editor) return
    useSoughtHeading.setState(null, true)
    const place = placeOfHeading(editor.state, sought.heading)
    if (place === undefined) notify(`This note has no heading “${sought.heading}”.`)
    else goToPlace(editor, place)
  }, [sought, noteId, editor])
}

interface NoteTextProps {
  id: string
  editor: EditorView | undefined
  onReady: (editor: EditorView) => void
}

export function NoteText({ id, editor, onReady }: NoteTextProps): ReactNode {
  useReadingPlace(id, editor)
  useGoingToHeading(id, editor)
  return (
    <MarkdownEditor
      id={id}
      field="body"
      label="Note text"
      placeholder="Write here. Type [[ for a link, ## for a heading, or > [!secret] for what only you may read."
      maxLength={LIMITS.noteLength}
      extension={CLEAR_OF_THE_HEAD}
      onReady={onReady}
    />
  )
}
