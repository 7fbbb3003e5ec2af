export interface Command {
  title: string
  menu: 'File' | 'Edit' | 'Go' | 'Table' | 'Help'
  /** In Electron's accelerator notation. */
  keys?: string
  /** Works with no campaign open. */
  always?: true
}

const TABLE = {
  'new-campaign': { title: 'New campaign…', menu: 'File', keys: 'CmdOrCtrl+Shift+N', always: true },
  'open-campaign': { title: 'Open campaign…', menu: 'File', keys: 'CmdOrCtrl+O', always: true },
  'rename-campaign': { title: 'Rename campaign…', menu: 'File' },
  'save-copy': { title: 'Save a copy…', menu: 'File', keys: 'CmdOrCtrl+Shift+S' },
  'remove-unused-pictures': { title: 'Remove unused pictures', menu: 'File' },
  backups: { title: 'Backups…', menu: 'File' },
  import: { title: 'Import…', menu: 'File', keys: 'CmdOrCtrl+I' },
  export: { title: 'Export…', menu: 'File', keys: 'CmdOrCtrl+Shift+E' },
  print: { title: 'Print to PDF…', menu: 'File', keys: 'CmdOrCtrl+P' },
  'close-campaign': { title: 'Close campaign', menu: 'File' },

  undo: { title: 'Undo', menu: 'Edit', keys: 'CmdOrCtrl+Z' },
  redo: { title: 'Redo', menu: 'Edit', keys: 'CmdOrCtrl+Shift+Z' },
  'new-character': { title: 'New character', menu: 'Edit', keys: 'CmdOrCtrl+N' },
  'quick-npc': { title: 'Quick NPC…', menu: 'Edit', keys: 'CmdOrCtrl+G' },
  'new-encounter': { title: 'New encounter', menu: 'Edit', keys: 'CmdOrCtrl+E' },
  'new-note': { title: 'New note', menu: 'Edit' },
  armoury: { title: 'Armory…', menu: 'Edit' },

  palette: { title: 'Find anything…', menu: 'Go', keys: 'CmdOrCtrl+K' },
  back: { title: 'Go back', menu: 'Go', keys: 'Alt+Left' },
  forward: { title: 'Go forward', menu: 'Go', keys: 'Alt+Right' },
  characters: { title: 'Characters', menu: 'Go', keys: 'CmdOrCtrl+1' },
  encounters: { title: 'Encounters', menu: 'Go', keys: 'CmdOrCtrl+2' },
  table: { title: 'Table', menu: 'Go', keys: 'CmdOrCtrl+3' },
  notes: { title: 'Notes', menu: 'Go', keys: 'CmdOrCtrl+4' },
  settings: { title: 'Settings and house rules', menu: 'Go', keys: 'CmdOrCtrl+,' },

  jot: { title: 'Jot a line in the journal', menu: 'Table', keys: 'CmdOrCtrl+J' },
  dice: { title: 'Dice tray', menu: 'Table', keys: 'F2' },
  player: { title: 'Player display…', menu: 'Table', keys: 'F4' },
  theme: { title: 'Switch the theme: light or dark', menu: 'Table', always: true },

  rules: { title: 'Rules reference', menu: 'Help', keys: 'F1', always: true },
  keys: { title: 'Keyboard shortcuts', menu: 'Help', always: true },
  about: { title: 'About Tarafore GM', menu: 'Help', always: true },
} as const satisfies Record<string, Command>

export type CommandId = keyof typeof TABLE

/** One list for the native menu, the keyboard, Find anything and the list of shortcuts. */
export const COMMANDS: Record<CommandId, Command> = TABLE
export const COMMAND_IDS = Object.keys(TABLE) as CommandId[]
