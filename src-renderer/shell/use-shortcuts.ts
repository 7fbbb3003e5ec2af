import { COMMAND_IDS, COMMANDS, type CommandId } from '@shared/commands'
import { useEffect } from 'react'
import { bridge } from '../state/bridge'
import { usePanels } from '../state/panels'
import { acceleratorOf, isTextField } from '../ui/keys'
import { runCommand } from './run-command'

const isUndo = (id: CommandId): boolean => id === 'undo' || id === 'redo'

/** Any other command would act, or open its panel, unseen behind the dialog. Undo stays: some dialogs edit. */
function worksOverDialog(id: CommandId): boolean {
  const closesIt = usePanels.getState().open.at(-1)?.name === id && (id === 'palette' || id === 'keys')
  return closesIt || isUndo(id) || id === 'rules' || id === 'theme'
}

function run(id: CommandId): void {
  if (!document.querySelector('.modal') || worksOverDialog(id)) runCommand(id)
}

/** In a text field Undo belongs to the typing, but one marked `data-untyped` has none to undo. */
const undoesTyping = (target: EventTarget | null): boolean =>
  isTextField(target) && !(target instanceof HTMLElement && 'untyped' in target.dataset)

function commandFor(event: KeyboardEvent): CommandId | undefined {
  if (event.key === '?' && !isTextField(event.target)) return 'keys'
  const keys = acceleratorOf(event)
  const id = keys === 'CmdOrCtrl+Y' ? 'redo' : COMMAND_IDS.find((each) => COMMANDS[each].keys === keys)
  return id && isUndo(id) && undoesTyping(event.target) ? undefined : id
}

function onKeyDown(event: KeyboardEvent): void {
  const id = commandFor(event)
  if (!id) return
  event.preventDefault()
  run(id)
}

function onMenu(id: CommandId): void {
  if (isUndo(id) && undoesTyping(document.activeElement)) document.execCommand(id)
  else run(id)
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
