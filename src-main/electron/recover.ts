import { dialog, type BrowserWindow } from 'electron'

const CRASHES_BEFORE_ASKING = 3
const COUNTED_FOR_MS = 30_000

async function wantsAnotherTry(window: BrowserWindow): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: 'This window keeps crashing.',
    detail: 'Everything that it showed as saved is safe.',
    buttons: ['Try again', 'Close the window'],
    cancelId: 1,
  })
  return response === 0
}

/** The main process holds the campaign, so a crashed page need only load again. */
export function reloadAfterCrash(window: BrowserWindow): void {
  let crashes: number[] = []

  async function recover(): Promise<void> {
    crashes = [...crashes.filter((at) => Date.now() - at < COUNTED_FOR_MS), Date.now()]
    const again = crashes.length < CRASHES_BEFORE_ASKING || (await wantsAnotherTry(window))
    if (window.isDestroyed()) return
    if (again) window.webContents.reload()
    else window.close()
  }

  window.webContents.on('render-process-gone', (_event, { reason }) => {
    // Reloading from within this event brings the main process down too.
    if (reason !== 'clean-exit') setImmediate(() => void recover())
  })
}
