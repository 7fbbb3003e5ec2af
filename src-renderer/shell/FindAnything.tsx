import { useLayoutEffect, useState, type ReactNode } from 'react'
import type { Panel } from '../state/panels'
import { deferred } from '../ui/deferred'
import type { PaletteProps } from './Palette'

/** Until the palette has loaded, what is typed for it is kept, and does not reach the sheet or the fight behind. */
function KeyCatcher({ setText, onClose }: PaletteProps): null {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const { key, ctrlKey, metaKey } = event
      if (ctrlKey || metaKey) return
      event.preventDefault()
      event.stopPropagation()
      if (key === 'Escape') onClose()
      else if (key === 'Backspace') setText((text) => text.slice(0, -1))
      else if (key.length === 1) setText((text) => text + key)
    }
    window.addEventListener('keydown', onKeyDown, true)
    return () => window.removeEventListener('keydown', onKeyDown, true)
  }, [setText, onClose])
  return null
}

const Palette = deferred(async () => (await import('./Palette')).Palette, KeyCatcher)

export function FindAnything({ onClose }: Panel<'palette'>): ReactNode {
  const [text, setText] = useState('')
  return <Palette text={text} setText={setText} onClose={onClose} />
}
