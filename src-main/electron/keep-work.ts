import { app, powerMonitor, type BrowserWindow } from 'electron'
import type { Desk } from '../campaigns/desk-contract'

/** Brings the campaign's file up to date whenever the GM may be about to leave it. */
export function keepWork(window: BrowserWindow, desk: Desk): void {
  // The desk itself warns the GM of a failed save, and the journal still has the changes.
  const flush = (): void => void desk.flush().catch(() => undefined)
  window.on('blur', flush)
  powerMonitor.on('suspend', flush)
  powerMonitor.on('shutdown', flush)
  // Windows shuts down without any of the quit events.
  window.on('query-session-end', flush)
  window.on('session-end', flush)

  // The players' window and the printer's must not outlive the GM's.
  window.on('closed', () => app.quit())
  // By now the page has gone, and has sent its last change. Electron waits for no handler, so hold it back.
  app.once('will-quit', (event) => {
    event.preventDefault()
    desk
      .close()
      .catch(console.error)
      .finally(() => app.exit())
  })
}
