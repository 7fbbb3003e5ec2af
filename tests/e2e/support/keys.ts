import type { Page } from '@playwright/test'

const ON_MAC = process.platform === 'darwin'

/** In a text field. On a Mac, Home and End only scroll. */
export const LINE_START = ON_MAC ? 'Meta+ArrowLeft' : 'Home'
export const LINE_END = ON_MAC ? 'Meta+ArrowRight' : 'End'
export const REDO_TYPING = ON_MAC ? 'Shift+Meta+z' : 'Control+y'

/** A Mac has no menu key, so there this sends the event that the key would. */
export async function pressMenuKey(page: Page): Promise<void> {
  if (ON_MAC) await page.locator(':focus').dispatchEvent('contextmenu')
  else await page.keyboard.press('ContextMenu')
}
