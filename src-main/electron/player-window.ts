import { BrowserWindow, screen, session, type Session } from 'electron'
import type { PlayerWindow } from '../handlers/desktop-host'
import { reloadAfterCrash } from './recover'
import { confineToPage, sandboxed, SCHEME } from './security'
import { atLastPlace } from './window-place'

function screens(): { id: number; name: string }[] {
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
  return new BrowserWindow({ ...options, ...display.bounds, fullscreen: true })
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
    previous?.close()
    window.removeMenu()
    reloadAfterCrash(window)
    window.webContents.on('dom-ready', () => changed())
    window.webContents.on('before-input-event', (_event, { type, key }) => {
      if (type !== 'keyDown') return
      if (key === 'F11') window.setFullScreen(!window.isFullScreen())
      if (key === 'Escape') window.setFullScreen(false)
    })
    window.on('closed', () => {
      if (current !== window) return
      current = null
      changed()
    })
    // The keyboard stays with the GM.
    window.showInactive()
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
