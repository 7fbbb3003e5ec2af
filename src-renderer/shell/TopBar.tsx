import { COMMAND_IDS, COMMANDS, type CommandId } from '@shared/commands'
import { displayName } from '@shared/rules/sheet'
import {
  ArrowLeft,
  ArrowRight,
  BookOpen,
  ChevronDown,
  Dices,
  HeartPulse,
  MonitorPlay,
  NotebookPen,
  Redo2,
  Search,
  Settings,
  Swords,
  Undo2,
  Users,
  type LucideIcon,
} from 'lucide-react'
import type { MouseEvent, ReactNode } from 'react'
import { SaveState } from '../campaigns/SaveState'
import { useSettings } from '../state/campaign'
import { useTrail } from '../state/trail'
import { useUndoLabels } from '../state/undo'
import { useView, type Screen } from '../state/view'
import { IconButton } from '../ui/Button'
import { commandKeys } from '../ui/keys'
import { MenuButton } from '../ui/Menu'
import { FightChip } from './FightChip'
import { runCommand } from './run-command'

const TABS: [Screen, string, LucideIcon][] = [
  ['characters', 'Characters', Users],
  ['encounters', 'Encounters', Swords],
  ['table', 'Table', HeartPulse],
  ['notes', 'Notes', NotebookPen],
  ['settings', 'Settings', Settings],
]

const CAMPAIGN_MENU = COMMAND_IDS.filter(
  (id) => COMMANDS[id].menu === 'File' || ['theme', 'keys', 'about'].includes(id),
).map((id) => ({
  text: COMMANDS[id].title,
  keys: commandKeys(id),
  run: () => runCommand(id),
}))

function Tool({
  id,
  icon,
  label,
  disabled,
}: {
  id: CommandId
  icon: LucideIcon
  label?: string
  disabled?: boolean
}): ReactNode {
  const name = label ?? COMMANDS[id].title.replace('…', '')
  const title = `${name} (${commandKeys(id)})`
  return (
    <IconButton label={name} title={title} icon={icon} disabled={disabled} onClick={() => runCommand(id)} />
  )
}

function UndoTools(): ReactNode {
  const { undo, redo } = useUndoLabels()
  return (
    <>
      <Tool id="undo" icon={Undo2} label={`Undo ${undo ?? ''}`.trim()} disabled={undo === null} />
      <Tool id="redo" icon={Redo2} label={`Redo ${redo ?? ''}`.trim()} disabled={redo === null} />
    </>
  )
}

function TrailTools(): ReactNode {
  const atStart = useTrail(({ back }) => back.length === 0)
  const atEnd = useTrail(({ forward }) => forward.length === 0)
  return (
    <div className="top-bar-trail">
      <Tool id="back" icon={ArrowLeft} disabled={atStart} />
      <Tool id="forward" icon={ArrowRight} disabled={atEnd} />
    </div>
  )
}

/** A click up here leaves the keyboard where the GM was working. */
const keepFocus = (event: MouseEvent): void => event.preventDefault()

export function TopBar(): ReactNode {
  const name = displayName(useSettings())
  const current = useView((view) => view.screen)
  return (
    <header className="top-bar" onMouseDown={keepFocus}>
      <TrailTools />
      <h1>
        <MenuButton label={`${name}: campaign menu`} className="quiet" entries={CAMPAIGN_MENU}>
          <span className="clip">{name}</span>
          <ChevronDown aria-hidden />
        </MenuButton>
      </h1>
      <nav aria-label="Screens">
        {TABS.map(([screen, text, Icon]) => (
          <button
            key={screen}
            aria-label={text}
            aria-current={screen === current ? 'page' : undefined}
            title={`${text} (${commandKeys(screen)})`}
            onClick={() => runCommand(screen)}
          >
            <Icon aria-hidden className="tab-icon" />
            <span>{text}</span>
          </button>
        ))}
      </nav>
      <FightChip />
      <div className="top-bar-tools">
        <SaveState />
        <UndoTools />
        <Tool id="palette" icon={Search} />
        <Tool id="dice" icon={Dices} />
        <Tool id="player" icon={MonitorPlay} />
        <Tool id="rules" icon={BookOpen} />
      </div>
    </header>
  )
}
