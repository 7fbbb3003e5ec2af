import type { BrowserWindow } from 'electron'

// macOS's own full screen takes a Space, which blacks out the other screens unless each has Spaces of its own.
// The "simple" kind only covers the screen that the window is on.

export function isFullScreen(window: BrowserWindow, platform = process.platform): boolean {
  return window.isFullScreen() || (platform === 'darwin' && window.isSimpleFullScreen())
}

export function setFullScreen(window: BrowserWindow, full: boolean, platform = process.platform): void {
  if (platform === 'darwin') window.setSimpleFullScreen(full)
  else window.setFullScreen(full)
}

/** On Wayland the desktop alone decides where a window goes, and whether it has the focus. */
export function isWayland(ozonePlatform: string, env = process.env): boolean {
  return (ozonePlatform || env.XDG_SESSION_TYPE) === 'wayland'
}
