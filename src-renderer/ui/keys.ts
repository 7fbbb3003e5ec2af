import { COMMANDS, type CommandId } from '@shared/commands'
import type { KeyboardEvent as ReactKeyboardEvent } from 'react'

const ON_MAC = navigator.userAgent.includes('Macintosh')

/** An accelerator as this keyboard labels it. */
export function keysName(accelerator: string): string {
  return accelerator.replace('CmdOrCtrl+', ON_MAC ? '⌘' : 'Ctrl+')
}

export const commandKeys = (id: CommandId): string => keysName(COMMANDS[id].keys ?? '')

/** A key press in Electron's accelerator notation. */
export function acceleratorOf(event: KeyboardEvent): string {
  // On a layout without Latin letters, shortcuts follow the key's place.
  const place = /^(?:Key|Digit)(.)$/.exec(event.code)?.[1]
  const key = /^[ -~]+$/.test(event.key) ? event.key : (place ?? event.key)
  return [
    (ON_MAC ? event.metaKey : event.ctrlKey) && 'CmdOrCtrl',
    event.altKey && 'Alt',
    event.shiftKey && 'Shift',
    key.length === 1 ? key.toUpperCase() : key,
  ]
    .filter(Boolean)
    .join('+')
}

/** Whether plain keys and Undo belong to this element's text. A field marked `data-idle` holds none to undo. */
export function isTextField(target: EventTarget | null): boolean {
  if (target instanceof HTMLElement && 'idle' in target.dataset) return false
  if (target instanceof HTMLInputElement) return !['checkbox', 'radio', 'range', 'file'].includes(target.type)
  return target instanceof HTMLTextAreaElement
}

/** Whether typed dice can begin with this key: `7 3`, `+2`, `=14`. */
export const beginsDice = ({ key, ctrlKey, metaKey }: KeyboardEvent): boolean =>
  /^[\d=+-]$/.test(key) && !ctrlKey && !metaKey

/** For a name's field: Enter goes on to the first `next` on its page. */
export function enterLeadsTo(next: string): (event: ReactKeyboardEvent) => void {
  return (event) => {
    if (event.nativeEvent.isComposing || acceleratorOf(event.nativeEvent) !== 'Enter') return
    event.preventDefault()
    event.currentTarget.closest('.page')?.querySelector<HTMLElement>(next)?.focus()
  }
}

/** Some fields finish their work on being left. Call this before one is taken away, which sends it no blur. */
export function leaveField(): void {
  const field = document.activeElement
  if (field instanceof HTMLElement && isTextField(field)) field.blur()
}
