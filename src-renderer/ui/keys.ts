import { COMMANDS, type CommandId } from '@shared/commands'
import type { KeyboardEvent as ReactKeyboardEvent } from 'react'

export const ON_MAC = navigator.userAgent.includes('Macintosh')

/** An accelerator as this keyboard labels it. */
export function keysName(accelerator: string): string {
  return accelerator.replace('CmdOrCtrl+', ON_MAC ? '⌘' : 'Ctrl+')
}

export const commandKeys = (id: CommandId): string => keysName(COMMANDS[id].keys ?? '')

function keyOf({ key, code }: KeyboardEvent): string {
  // The key that a Mac labels "delete" reports itself as Backspace.
  if (ON_MAC && key === 'Backspace') return 'Delete'
  // On a layout without Latin letters, shortcuts follow the key's place.
  const name = /^[ -~]+$/.test(key) ? key : (/^Key(.)$/.exec(code)?.[1] ?? key)
  return name.length === 1 ? name.toUpperCase() : name
}

/** A key press in Electron's accelerator notation. */
export function acceleratorOf(event: KeyboardEvent): string {
  // Digits go by their place, with Shift or without: AZERTY has & é " ' there, and needs Shift for 1 2 3 4.
  const digit = /^Digit(\d)$/.exec(event.code)?.[1]
  return [
    (ON_MAC ? event.metaKey : event.ctrlKey) && 'CmdOrCtrl',
    ON_MAC ? event.ctrlKey && 'Control' : event.metaKey && 'Super',
    event.altKey && 'Alt',
    event.shiftKey && digit === undefined && 'Shift',
    digit ?? keyOf(event),
  ]
    .filter(Boolean)
    .join('+')
}

/** Whether plain keys and Undo belong to this element's text. A field marked `data-idle` holds none to undo. */
export function isTextField(target: EventTarget | null): boolean {
  if (target instanceof HTMLElement && 'idle' in target.dataset) return false
  if (target instanceof HTMLInputElement) return !['checkbox', 'radio', 'range', 'file'].includes(target.type)
  return target instanceof HTMLTextAreaElement || (target instanceof HTMLElement && target.isContentEditable)
}

/** Whether typed dice can begin with this key: `7 3`, `+2`, `=14`. */
export const beginsDice = ({ key, ctrlKey, metaKey }: KeyboardEvent): boolean =>
  /^[\d=+-]$/.test(key) && !ctrlKey && !metaKey

/** For a name's field: Enter goes on to the first `next` on its page. */
export function enterLeadsTo(next: string): (event: ReactKeyboardEvent) => void {
  return (event) => {
    if (acceleratorOf(event.nativeEvent) !== 'Enter') return
    event.preventDefault()
    event.currentTarget.closest('.page')?.querySelector<HTMLElement>(next)?.focus()
  }
}

/** Some fields finish their work on being left. Call this before one is taken away, which sends it no blur. */
export function leaveField(): void {
  const field = document.activeElement
  if (field instanceof HTMLElement && isTextField(field)) field.blur()
}
