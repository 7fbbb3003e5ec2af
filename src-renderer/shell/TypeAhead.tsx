import { useLayoutEffect } from 'react'
import { isTextField } from '../ui/keys'

/** Stands in for a panel that is loading. What is typed meanwhile goes to its field, and not to the screen behind. */
export function TypeAhead(): null {
  useLayoutEffect(() => {
    const opener = document.activeElement
    let typed = ''
    function keep(event: KeyboardEvent): void {
      const { key, ctrlKey, metaKey } = event
      if (ctrlKey || metaKey) return
      event.preventDefault()
      event.stopPropagation()
      if (key === 'Backspace') typed = typed.slice(0, -1)
      else if (key.length === 1) typed += key
    }
    function handOver(): void {
      const field = document.activeElement
      if (typed && field !== opener && isTextField(field)) document.execCommand('insertText', false, typed)
    }
    window.addEventListener('keydown', keep, true)
    return () => {
      window.removeEventListener('keydown', keep, true)
      // By then the panel has taken the focus.
      queueMicrotask(handOver)
    }
  }, [])
  return null
}
