import './drawn-text.css'
import './editor.css'
import type { Extension } from '@codemirror/state'
import type { EditorView } from '@codemirror/view'
import {
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  useSyncExternalStore,
  type ReactNode,
} from 'react'
import { createPortal } from 'react-dom'
import { createEditor } from './create-editor'
import { DrawnPiece } from './DrawnPiece'
import type { TextPlace } from './place'
import { portals, Portals } from './portals'

export interface MarkdownEditorProps extends TextPlace {
  placeholder: string
  /** Read once, when the editor is made. */
  extension?: Extension
  onReady?: (view: EditorView) => void
}

/** Markdown that is read and written in the same place. It commits what is typed, and follows any other change. */
export default function MarkdownEditor(props: MarkdownEditorProps): ReactNode {
  const { id, field, label, maxLength, placeholder, extension = [], onReady } = props
  const box = useRef<HTMLDivElement>(null)
  const [widgets] = useState(() => new Portals())
  const [view, setView] = useState<EditorView>()
  const create = useEffectEvent((parent: HTMLElement) => {
    const made = createEditor(parent, { id, field, label, maxLength }, placeholder, [
      portals.of(widgets),
      extension,
    ])
    setView(made)
    onReady?.(made)
    return made
  })
  useLayoutEffect(() => {
    const made = box.current && create(box.current)
    return () => made?.destroy()
  }, [id, field])
  const pieces = useSyncExternalStore(widgets.watch, widgets.all)
  return (
    <>
      <div ref={box} className="markdown-editor note-text" />
      {view &&
        pieces.map(({ key, element, kind, source }) =>
          createPortal(<DrawnPiece fromId={id} {...{ view, element, kind, source }} />, element, key),
        )}
    </>
  )
}
