import type { Theme } from '@shared/ipc/preferences'
import { nativeTheme, type BrowserWindow } from 'electron'

/** The page's `--ground`, for where the page has yet to be drawn. */
export const groundColour = (): string => (nativeTheme.shouldUseDarkColors ? '#14161b' : '#f1ece2')

export function showTheme(window: BrowserWindow, theme: Theme): void {
  if (theme === nativeTheme.themeSource || window.isDestroyed()) return
  nativeTheme.themeSource = theme
  window.setBackgroundColor(groundColour())
}
