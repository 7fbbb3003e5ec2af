import { app, powerMonitor, type BrowserWindow } from 'electron'
import type { Desk } from '../campaigns/desk-contract'
import { markClosing } from './only-instance'

/** For when the GM's page has gone, and has sent its last change. */
function endApp(desk: Desk): void {
  markClosing()
  // Quitting only takes the other windows away. Left to finish, it would not wait for the campaign to close,
  // and it never finishes if a window has opened since it began, as the printer's may.
  app.on('will-quit', (event) => event.preventDefault())
  app.quit()
  desk
    .close()
    .catch(console.error)
    .finally(() => app.exit())
}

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

  window.on('closed', () => endApp(desk))
}
