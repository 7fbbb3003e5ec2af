import { COMMAND_IDS, COMMANDS } from '@shared/commands'
import type { ReactNode } from 'react'
import type { Panel } from '../state/panels'
import { Dialog } from '../ui/Dialog'
import { keysName } from '../ui/keys'

type Shortcut = [keys: string, does: string]

const ATTACKING: Shortcut[] = [
  ['Enter', 'Do the obvious thing: attack, roll, go on'],
  ['1 … 0', 'Choose a target, or an answer'],
  ['↑ ↓', 'Step through all possible targets'],
  ['Q W E R T', 'Choose a weapon, or spend Karma'],
  ['A S D F G', 'Choose a style'],
  ['Shift+C', 'Go to range, cover and modifiers'],
  ['U', 'The target is unaware'],
  ['X', 'The whole gang does the same'],
  ['Shift+Enter', 'Stop at each roll, for real dice'],
  ['N', 'Turn an offer down'],
  ['Y', 'Do what the rules forbid'],
  ['Esc', 'Leave a field, or close a panel'],
]

const FIGHTING: Shortcut[] = [
  ['H', 'Hold'],
  ['Shift+H', 'The first who holds acts now'],
  ['C', 'Grapple, break away or escape'],
  ['V', 'Wrestle for a hold'],
  ['P', 'Pass, or cancel the action'],
  ['M', 'Other actions: draw, reload, first aid'],
  ['D', 'Change declarations'],
  ['G', 'Roll gut checks'],
  ['I', 'Edit the acting fighter'],
  ['O', 'Edit the target'],
  ['J', 'Add fighters'],
  ['K', 'Call reinforcements'],
  ['L', 'Let time pass'],
  ['B', 'Backlash'],
  ['Z', 'Erupt, or come down'],
]

const ON_A_MAP: Shortcut[] = [
  ['Shift+M', 'Move'],
  ['Shift+T', 'Take cover'],
  ['Shift+D', 'Place anyone, as dragging does'],
  ['Shift+R', 'Reveal or hide a zone'],
  ['Shift+E', 'Enlarge the map, or shrink it'],
]

const ANYWHERE = COMMAND_IDS.flatMap((id): Shortcut[] => {
  const { keys, title } = COMMANDS[id]
  return keys ? [[keysName(keys), title.replace('…', '')]] : []
})

const GROUPS = [
  ['Attacking', ATTACKING],
  ['More in a fight', FIGHTING],
  ['Anywhere', ANYWHERE],
  ['On a map', ON_A_MAP],
] as const

export default function KeysDialog({ onClose }: Panel<'keys'>): ReactNode {
  return (
    <Dialog title="Keyboard shortcuts" size="large" onClose={onClose}>
      <div className="shortcuts" tabIndex={0} role="group" aria-label="Shortcuts">
        {GROUPS.map(([title, shortcuts]) => (
          <section key={title} className="stack tight">
            <h3 className="eyebrow">{title}</h3>
            <dl>
              {shortcuts.map(([keys, does]) => (
                <div key={keys}>
                  <dt>
                    <kbd>{keys}</kbd>
                  </dt>
                  <dd>{does}</dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  )
}
