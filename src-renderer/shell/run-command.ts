import { COMMANDS, type CommandId } from '@shared/commands'
import { closeCampaign, pickCampaign, saveCopy } from '../campaigns/actions'
import { createCharacter } from '../characters/actions'
import { chosenIds } from '../characters/library/use-shown'
import { createEncounter } from '../encounters/actions'
import { createNote } from '../notes/create-note'
import { isCampaignOpen } from '../state/desk'
import { toggleRules } from '../state/pane'
import { openPanel, togglePanel } from '../state/panels'
import { switchTheme } from '../state/theme'
import { travel, type Direction } from '../state/trail'
import { redo, undo } from '../state/undo'
import { goTo, useView, type Screen } from '../state/view'
import { leaveField } from '../ui/keys'

function selection(): { characterIds: string[] } | undefined {
  const characterIds = chosenIds()
  return characterIds.length > 0 ? { characterIds } : undefined
}

function print(): void {
  const chosen = selection()
  openPanel('print', { subject: chosen && { type: 'sheets', ...chosen } })
}

const on =
  (screen: Screen, show: () => unknown = () => goTo(screen)) =>
  (): void => {
    if (screen !== useView.getState().screen) leaveField()
    show()
  }

const along = (direction: Direction) => (): void => {
  leaveField()
  travel(direction)
}

const ACTIONS: Record<CommandId, () => unknown> = {
  'new-campaign': () => openPanel('name-campaign', { purpose: 'new' }),
  'open-campaign': pickCampaign,
  'rename-campaign': () => openPanel('name-campaign', { purpose: 'rename' }),
  'save-copy': saveCopy,
  'remove-unused-pictures': async () => (await import('../pictures/remove-unused')).removeUnusedPictures(),
  backups: () => openPanel('backups', {}),
  import: () => openPanel('import', {}),
  export: () => openPanel('export', selection() ?? {}),
  print,
  'close-campaign': closeCampaign,
  undo,
  redo,
  'new-character': on('characters', createCharacter),
  'quick-npc': () => openPanel('quick-npc', {}),
  'new-encounter': on('encounters', createEncounter),
  'new-note': on('notes', createNote),
  armoury: () => openPanel('armoury', {}),
  palette: () => togglePanel('palette'),
  back: along('back'),
  forward: along('forward'),
  characters: on('characters'),
  encounters: on('encounters'),
  table: on('table'),
  notes: on('notes'),
  settings: on('settings'),
  jot: () => togglePanel('jot'),
  dice: () => togglePanel('dice'),
  player: () => togglePanel('player'),
  theme: switchTheme,
  rules: toggleRules,
  keys: () => togglePanel('keys'),
  about: () => openPanel('about', {}),
}

export function runCommand(id: CommandId): void {
  if (COMMANDS[id].always || isCampaignOpen()) ACTIONS[id]()
}
