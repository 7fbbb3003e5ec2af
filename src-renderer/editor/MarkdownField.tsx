import './markdown-field.css'
import { LIMITS } from '@shared/limits'
import { editableBody } from '@shared/notes/binding'
import { useEffect, useState, type ReactNode } from 'react'
import { firstFrameShown } from '../state/after-paint'
import { campaign } from '../state/campaign'
import { whenIdle } from '../state/idle'
import type MarkdownEditor from './MarkdownEditor'
import type { MarkdownEditorProps } from './MarkdownEditor'

/** More than fills the box. */
const LONGEST_STAND_IN = 3000

interface MarkdownFieldProps extends Omit<MarkdownEditorProps, 'maxLength'> {
  /** The text as it is stored. */
  text: string
}

/** The editor as one field of a page. The plain text stands in until the page is up, so the page opens no slower. */
export function MarkdownField({ text, ...props }: MarkdownFieldProps): ReactNode {
  const { id, placeholder } = props
  const [ready, setReady] = useState<{ id: string; Editor: typeof MarkdownEditor }>()
  useEffect(() => {
    let isWanted = true
    void firstFrameShown
      .then(() => new Promise(whenIdle))
      .then(() => import('./MarkdownEditor'))
      .then((loaded) => isWanted && setReady({ id, Editor: loaded.default }))
    return () => void (isWanted = false)
  }, [id])
  return (
    <div className="markdown-field">
      {ready?.id === id ? (
        <ready.Editor key={id} maxLength={LIMITS.textLength} {...props} />
      ) : (
        <p className={text ? 'stand-in' : 'stand-in soft'}>
          {editableBody(text.slice(0, LONGEST_STAND_IN), campaign) || placeholder}
        </p>
      )}
    </div>
  )
}
