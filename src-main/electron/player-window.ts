import { app, BrowserWindow, screen, session, type Session } from 'electron'
import type { PlayerWindow } from '../handlers/desktop-host'
import { isFullScreen, isWayland, setFullScreen } from './full-screen'
import { reloadAfterCrash } from './recover'
import { confineToPage, sandboxed, SCHEME } from './security'
import { atLastPlace } from './window-place'

const ON_MAC = process.platform === 'darwin'

const onWayland = (): boolean => isWayland(app.commandLine.getSwitchValue('ozone-platform'))

/** Those that the display can be put on. */
function screens(): { id: number; name: string }[] {
  // It would fill whichever screen is in use, which is the GM's.
  if (onWayland()) return []
  const primary = screen.getPrimaryDisplay()
  return screen.getAllDisplays().map(({ id, label, size }, index) => ({
    id,
    name: `${label || `Screen ${index + 1}`}, ${size.width}×${size.height}${id === primary.id ? ' (main)' : ''}`,
  }))
}

function createWindow(ownSession: Session, screenId: number | null): BrowserWindow {
  const options = {
    title: 'Player display',
    backgroundColor: '#000000',
    show: false,
    // For the green button on macOS.
    simpleFullscreen: true,
    // It is nearly always in the background, and must keep up all the same.
    webPreferences: { ...sandboxed(ownSession, 'player-preload'), backgroundThrottling: false },
  }
  if (screenId === null) {
    return atLastPlace(
      'player',
      { width: 1280, height: 720 },
      (at) => new BrowserWindow({ ...options, ...at }),
    )
  }
  const display = screen.getAllDisplays().find(({ id }) => id === screenId)
  if (!display) throw new Error('That screen is no longer connected.')
  return new BrowserWindow({ ...options, ...display.bounds, ...(!ON_MAC && { fullscreen: true }) })
}

/** Simple full screen hides the Dock and the menu bar from the whole app, until it is left. */
function restoreDock(window: BrowserWindow | null): void {
  if (ON_MAC && window) setFullScreen(window, false)
}

/** The players' window has a session of its own, so it shares no storage with the GM's. */
export function createPlayerWindow(): PlayerWindow {
  let ownSession: Session | undefined
  let current: BrowserWindow | null = null
  let changed = (): void => undefined

  async function open(screenId: number | null): Promise<void> {
    ownSession ??= confineToPage(session.fromPartition('player'), 'player.html')
    const window = createWindow(ownSession, screenId)
    const previous = current
    current = window
    restoreDock(previous)
    previous?.close()
    window.removeMenu()
    reloadAfterCrash(window)
    window.webContents.on('dom-ready', () => changed())
    window.webContents.on('before-input-event', (_event, { type, key }) => {
      if (type !== 'keyDown') return
      if (key === 'F11') setFullScreen(window, !isFullScreen(window))
      if (key === 'Escape') setFullScreen(window, false)
    })
    window.on('close', () => restoreDock(window))
    window.on('closed', () => {
      if (current !== window) return
      current = null
      changed()
    })
    // The keyboard stays with the GM, but Wayland has no way to ask for that.
    if (onWayland()) window.show()
    else window.showInactive()
    if (ON_MAC && screenId !== null) setFullScreen(window, true)
    await window.loadURL(`${SCHEME}://player/`).catch(() => undefined)
  }

  return {
    screens,
    open,
    close: () => current?.close(),
    isOpen: () => current !== null,
    show: (view) => current?.webContents.send('view', view),
    watch: (listener) => void (changed = listener),
  }
}
