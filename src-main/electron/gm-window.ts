import { setTimeout as pause } from 'node:timers/promises'
import { BrowserWindow, Menu, session, type ContextMenuParams } from 'electron'
import icon from '../../build/icon.png?asset'
import { reloadAfterCrash } from './recover'
import { confineToPage, sandboxed, SCHEME } from './security'
import { groundColour } from './theme'
import { atLastPlace } from './window-place'
import { restoreZoom } from './zoom'

export const GM_PAGE = `${SCHEME}://gm/`

const MOST_HIDDEN_MS = 1000

/** Lists have their own menus, in the page; this one is for text. */
function showTextMenu(
  window: BrowserWindow,
  { isEditable, selectionText, editFlags }: ContextMenuParams,
): void {
  if (!isEditable && !selectionText) return
  Menu.buildFromTemplate([
    { role: 'cut', enabled: editFlags.canCut, visible: isEditable },
    { role: 'copy', enabled: editFlags.canCopy },
    { role: 'paste', enabled: editFlags.canPaste, visible: isEditable },
    { role: 'selectAll', visible: isEditable },
  ]).popup({ window })
}

/** A visible page stands still until the graphics process is up; a hidden one gets on with its script meanwhile. */
async function showWhenLoaded(window: BrowserWindow, loading: Promise<void>): Promise<void> {
  await Promise.race([loading.catch(() => undefined), pause(MOST_HIDDEN_MS)])
  if (!window.isDestroyed()) window.show()
}

export function createGmWindow(): BrowserWindow {
  const window = atLastPlace(
    'gm',
    { width: 1440, height: 900 },
    (bounds) =>
      new BrowserWindow({
        ...bounds,
        minWidth: 680,
        minHeight: 420,
        title: 'Tarafore GM',
        icon,
        show: false,
        paintWhenInitiallyHidden: false,
        backgroundColor: groundColour(),
        webPreferences: sandboxed(confineToPage(session.defaultSession, 'index.html'), 'preload'),
      }),
  )
  window.webContents.on('context-menu', (_event, params) => showTextMenu(window, params))
  reloadAfterCrash(window)
  restoreZoom(window.webContents)
  void showWhenLoaded(window, window.loadURL(GM_PAGE))
  return window
}
