import { COMMAND_IDS, COMMANDS, type CommandId } from '@shared/commands'
import { useEffect } from 'react'
import { bridge } from '../state/bridge'
import { usePanels } from '../state/panels'
import { travelInField } from '../ui/field-undo'
import { acceleratorOf, isTextField, ON_MAC } from '../ui/keys'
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
  // On a Mac, Option and an arrow go through text by the word.
  if (ON_MAC && event.altKey && isTextField(event.target)) return undefined
  const keys = acceleratorOf(event).replace('Arrow', '')
  if (event.target instanceof HTMLElement && event.target.dataset.ownShortcut === keys) return undefined
  return keys === 'CmdOrCtrl+Y' ? 'redo' : COMMAND_IDS.find((each) => COMMANDS[each].keys === keys)
}

function onKeyDown(event: KeyboardEvent): void {
  const id = commandFor(event)
  if (!id) return
  event.preventDefault()
  // A list would take Alt and an arrow for the arrow alone.
  if (event.altKey) event.stopPropagation()
  run(id, event.repeat)
}

const MOUSE_BUTTONS: Partial<Record<number, CommandId>> = { 3: 'back', 4: 'forward' }

function onMouseUp(event: MouseEvent): void {
  const id = MOUSE_BUTTONS[event.button]
  if (!id) return
  // A browser would leave the page.
  event.preventDefault()
  run(id)
}

/** The window handles every shortcut itself, so that they are the same in both hosts. */
export function useShortcuts(): void {
  useEffect(() => {
    window.addEventListener('keydown', onKeyDown, true)
    window.addEventListener('mouseup', onMouseUp, true)
    const stopListening = bridge.listen('menu:command', (id) => run(id))
    return () => {
      window.removeEventListener('keydown', onKeyDown, true)
      window.removeEventListener('mouseup', onMouseUp, true)
      stopListening()
    }
  }, [])
}
