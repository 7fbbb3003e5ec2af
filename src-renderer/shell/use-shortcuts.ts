import { COMMAND_IDS, COMMANDS, type CommandId } from '@shared/commands'
import { useEffect } from 'react'
import { bridge } from '../state/bridge'
import { acceleratorOf, isTextField } from '../ui/keys'
import { runCommand } from './run-command'

const isUndo = (id: CommandId): boolean => id === 'undo' || id === 'redo'

function commandFor(event: KeyboardEvent): CommandId | undefined {
  const typing = isTextField(event.target)
  if (event.key === '?' && !typing) return 'keys'
  const keys = acceleratorOf(event)
  const id = keys === 'CmdOrCtrl+Y' ? 'redo' : COMMAND_IDS.find((each) => COMMANDS[each].keys === keys)
  // In a text field, Undo belongs to the typing.
  return id && typing && isUndo(id) ? undefined : id
}

function onKeyDown(event: KeyboardEvent): void {
  const id = commandFor(event)
  if (!id) return
  event.preventDefault()
  runCommand(id)
}

function onMenu(id: CommandId): void {
  if (isUndo(id) && isTextField(document.activeElement)) document.execCommand(id)
  else runCommand(id)
}

/** The window handles every shortcut itself, so that they are the same in both hosts. */
export function useShortcuts(): void {
  useEffect(() => {
    window.addEventListener('keydown', onKeyDown, true)
    const stopListening = bridge.listen('menu:command', onMenu)
    return () => {
      window.removeEventListener('keydown', onKeyDown, true)
      stopListening()
    }
  }, [])
}
