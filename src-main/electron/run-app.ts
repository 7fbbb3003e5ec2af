import { resolve } from 'node:path'
import { app, dialog, Menu } from 'electron'
import { messageOf } from '../answer'
import { createDesk } from '../campaigns/desk'
import type { Host } from '../desktop-host'
import { campaignsFolder, dataFolder } from '../folders'
import { createHandlers } from '../handlers'
import { nativeDialogs } from './dialogs'
import { createGmWindow } from './gm-window'
import { answerCalls, tell } from './ipc'
import { keepWork } from './keep-work'
import { showMenu } from './menu'
import { createPlayerWindow } from './player-window'
import { createPrinter } from './printer'

type Summon = (campaign: string | null) => void

/** The file that a double click or the command line named. Unpackaged, the first word is the app itself. */
function campaignArgument(): string | null {
  const words = process.argv.slice(1).filter((word) => !word.startsWith('-'))
  const path = words[process.defaultApp ? 1 : 0]
  return path ? resolve(path) : null
}

/** Opens the window, and returns the way to bring it to the front. */
function openWindow(campaign: string | null): Summon {
  const window = createGmWindow()
  const campaigns = campaignsFolder(app.getPath('documents'))
  const host: Host = {
    name: 'electron',
    dataFolder: app.getPath('userData'),
    campaignsFolder: campaigns,
    ...nativeDialogs(window, campaigns),
    printer: createPrinter(),
    playerWindow: createPlayerWindow(),
    tell: (name, news) => tell(window, name, news),
  }
  const desk = createDesk(host)
  const open = (path: string): void =>
    void desk.open(path).catch((error) => dialog.showErrorBox('The campaign did not open', messageOf(error)))

  desk.launch(campaign)
  answerCalls(window, createHandlers(desk, host))
  showMenu(desk, { run: (id) => host.tell('menu:command', id), open })
  keepWork(window, desk)

  return (path) => {
    if (window.isDestroyed()) return
    if (window.isMinimized()) window.restore()
    window.show()
    if (path) open(path)
  }
}

export function runApp(): void {
  app.setPath('userData', dataFolder(app.getPath('userData')))
  let campaign = campaignArgument()
  if (!app.requestSingleInstanceLock({ campaign })) return app.quit()

  // macOS names the file before the app is ready.
  let summon: Summon = (path) => void (campaign = path ?? campaign)
  app.on('open-file', (event, path) => {
    event.preventDefault()
    summon(path)
  })
  app.on('second-instance', (_event, _argv, _folder, data) => {
    summon((data as { campaign: string | null } | null)?.campaign ?? null)
  })
  // Spares building the default menu, only to replace it.
  Menu.setApplicationMenu(null)
  void app.whenReady().then(() => (summon = openWindow(campaign)))
}
