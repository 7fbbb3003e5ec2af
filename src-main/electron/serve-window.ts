import { app, dialog, shell, type BrowserWindow } from 'electron'
import { messageOf } from '../answer'
import { createDesk } from '../campaigns/desk'
import { campaignsFolder } from '../folders'
import { createHandlers } from '../handlers/all-handlers'
import type { Host } from '../handlers/desktop-host'
import { WindowFiles } from '../handlers/window-files'
import { nativeDialogs } from './dialogs'
import { answerCalls, tell } from './ipc'
import { keepWork } from './keep-work'
import { showMenu } from './menu'
import { createPlayerWindow } from './player-window'
import { createPrinter } from './printer'
import { serveBeside } from './security'
import { showTheme } from './theme'
import { zoom } from './zoom'

export type Summon = (campaign: string | null) => void

/** Opens the campaign behind the GM's window, and returns the way to bring that to the front. */
export function serveWindow(window: BrowserWindow, campaign: string | null): Summon {
  const campaigns = campaignsFolder(() => app.getPath('documents'))
  const host: Host = {
    name: 'electron',
    dataFolder: app.getPath('userData'),
    campaignsFolder: campaigns,
    ...nativeDialogs(window, campaigns),
    printer: createPrinter(),
    playerWindow: createPlayerWindow(),
    country: () => app.getLocaleCountryCode(),
    showTheme: (theme) => showTheme(window, theme),
    openInBrowser: (address) => shell.openExternal(address),
    tell: (name, news) => tell(window, name, news),
  }
  const desk = createDesk(host)
  const open = (path: string): void =>
    void desk.open(path).catch((error) => dialog.showErrorBox('The campaign did not open', messageOf(error)))

  const files = new WindowFiles(() => desk)
  serveBeside('index.html', (path) => files.forGm(path))
  serveBeside('player.html', (path) => files.forPlayers(path))

  desk.launch(campaign)
  answerCalls(window, createHandlers(desk, host, files))
  showMenu(window, desk, {
    run: (id) => host.tell('menu:command', id),
    open,
    zoom: (step) => zoom(window.webContents, step),
  })
  keepWork(window, desk)

  return (path) => {
    if (window.isDestroyed()) return
    if (window.isMinimized()) window.restore()
    window.show()
    if (path) open(path)
  }
}
