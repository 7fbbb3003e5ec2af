import { COMMAND_IDS, COMMANDS, type Command, type CommandId } from '@shared/commands'
import { BrowserWindow, Menu, type MenuItemConstructorOptions as Item } from 'electron'
import type { Desk } from '../campaigns/desk-contract'
import type { ZoomStep } from './zoom'

interface MenuActions {
  run(id: CommandId): void
  open(path: string): void
  zoom(step: ZoomStep): void
}

const ON_MAC = process.platform === 'darwin'
const LINE: Item = { type: 'separator' }

const viewItems = (actions: MenuActions): Item[] => [
  { id: 'zoom-in', label: 'Zoom in', accelerator: 'CmdOrCtrl+=', click: () => actions.zoom('in') },
  { label: 'Zoom in', accelerator: 'CmdOrCtrl+Plus', visible: false, click: () => actions.zoom('in') },
  { id: 'zoom-out', label: 'Zoom out', accelerator: 'CmdOrCtrl+-', click: () => actions.zoom('out') },
  { id: 'zoom-reset', label: 'Actual size', accelerator: 'CmdOrCtrl+0', click: () => actions.zoom('reset') },
  LINE,
  { role: 'togglefullscreen' },
]

function template(desk: Desk, actions: MenuActions): Item[] {
  // A single & marks a label's access key.
  const recent = desk.recent().map(({ name, path }) => ({
    label: name.replaceAll('&', '&&') || path,
    click: () => actions.open(path),
  }))
  const after: Partial<Record<CommandId, Item[]>> = {
    'open-campaign': [{ label: 'Open recent', enabled: recent.length > 0, submenu: recent }, LINE],
    backups: [LINE],
    print: [LINE],
    redo: [LINE, { role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }, LINE],
    palette: [LINE],
  }
  const itemFor = (id: CommandId): Item => ({
    id,
    label: COMMANDS[id].title,
    accelerator: COMMANDS[id].keys,
    // The page handles these keys, so the menu only shows them. macOS passes on just those that the page leaves.
    registerAccelerator: false,
    enabled: COMMANDS[id].always ?? (id === 'undo' || id === 'redo' || desk.campaign() !== null),
    click: () => actions.run(id),
  })
  const commands = (menu: Command['menu']): Item[] =>
    COMMAND_IDS.filter((id) => COMMANDS[id].menu === menu).flatMap((id) => [
      itemFor(id),
      ...(after[id] ?? []),
    ])
  const onMac = (item: Item): Item[] => (ON_MAC ? [item] : [])

  return [
    ...onMac({ role: 'appMenu' }),
    { label: '&File', submenu: [...commands('File'), LINE, { role: ON_MAC ? 'close' : 'quit' }] },
    { label: '&Edit', submenu: commands('Edit') },
    { label: '&View', submenu: viewItems(actions) },
    { label: '&Go', submenu: commands('Go') },
    { label: '&Table', submenu: commands('Table') },
    ...onMac({ role: 'windowMenu' }),
    { label: '&Help', role: 'help', submenu: commands('Help') },
  ]
}

/** On Windows and Linux the application's menu is put on every window, the players' too. */
function setMenu(gmWindow: BrowserWindow, items: Item[]): void {
  Menu.setApplicationMenu(Menu.buildFromTemplate(items))
  for (const window of BrowserWindow.getAllWindows()) if (window !== gmWindow) window.removeMenu()
}

/** Shows the native menu, and keeps it in step with the open and the recent campaigns. */
export function showMenu(gmWindow: BrowserWindow, desk: Desk, actions: MenuActions): void {
  let shownFor = ''
  function refresh(): void {
    const state = JSON.stringify([desk.campaign() !== null, desk.recent()])
    if (state !== shownFor) setMenu(gmWindow, template(desk, actions))
    shownFor = state
  }
  refresh()
  desk.watch(refresh)
}
