import { COMMAND_IDS, COMMANDS, type CommandId } from '@shared/commands'
import { useEffect } from 'react'
import { bridge } from '../state/bridge'
import { usePanels } from '../state/panels'
import { travelInField } from '../ui/field-undo'
import { acceleratorOf, isTextField } from '../ui/keys'
import { runCommand } from './run-command'

const isUndo = (id: CommandId): id is 'undo' | 'redo' => id === 'undo' || id === 'redo'

/** Any other command would act, or open its panel, unseen behind the dialog. Undo stays: some dialogs edit. */
function worksOverDialog(id: CommandId): boolean {
  const closesIt = usePanels.getState().open.at(-1)?.name === id && (id === 'palette' || id === 'keys')
  return closesIt || isUndo(id) || id === 'rules' || id === 'theme'
}

/** Undo and Redo go to the typing in the field that has the focus, for as long as it has any. */
function run(id: CommandId, isRepeat = false): void {
  const focused = document.activeElement
  // A key that is held down stops where the typing began.
  if (isUndo(id) && isTextField(focused) && (travelInField(focused, id) || isRepeat)) return
  if (!document.querySelector('.modal') || worksOverDialog(id)) runCommand(id)
}

function commandFor(event: KeyboardEvent): CommandId | undefined {
  if (event.key === '?' && !isTextField(event.target)) return 'keys'
  const keys = acceleratorOf(event)
  return keys === 'CmdOrCtrl+Y' ? 'redo' : COMMAND_IDS.find((each) => COMMANDS[each].keys === keys)
}

function onKeyDown(event: KeyboardEvent): void {
  const id = commandFor(event)
  if (!id) return
  event.preventDefault()
  run(id, event.repeat)
}

/** The window handles every shortcut itself, so that they are the same in both hosts. */
export function useShortcuts(): void {
  useEffect(() => {
    window.addEventListener('keydown', onKeyDown, true)
    const stopListening = bridge.listen('menu:command', (id) => run(id))
    return () => {
      window.removeEventListener('keydown', onKeyDown, true)
      stopListening()
    }
  }, [])
}
