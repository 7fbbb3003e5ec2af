import { resolve } from 'node:path'
import { app, dialog, Menu } from 'electron'
import { dataFolder } from '../folders'
import { createGmWindow } from './gm-window'
import { becomeOnlyInstance } from './only-instance'
import type { Summon } from './serve-window'

/** The file that a double click or the command line named. Unpackaged, the first word is the app itself. */
function campaignArgument(): string | null {
  const words = process.argv.slice(1).filter((word) => !word.startsWith('-'))
  const path = words[process.defaultApp ? 1 : 0]
  return path ? resolve(path) : null
}

/** The window comes first: its processes start while the schemas and the saving code load. */
async function openWindow(campaign: string | null): Promise<Summon> {
  const window = createGmWindow()
  const { serveWindow } = await import('./serve-window')
  return serveWindow(window, campaign)
}

/** A window with nothing behind it would stay blank, and say nothing. */
function giveUp(error: unknown): void {
  dialog.showErrorBox('Tarafore GM could not start', String(error))
  app.exit(1)
}

export function runApp(): void {
  app.setPath('userData', dataFolder(app.getPath('userData')))
  let campaign = campaignArgument()
  if (!becomeOnlyInstance(campaign)) return app.quit()

  // macOS names the file before the app is ready.
  let summon: Summon = (path) => void (campaign = path ?? campaign)
  app.on('open-file', (event, path) => {
    event.preventDefault()
    summon(path)
  })
  app.on('second-instance', (_event, _argv, _folder, data) => {
    summon((data as { campaign: string | null } | null)?.campaign ?? null)
  })
  // Spares building the default menu, only to replace it.
  Menu.setApplicationMenu(null)
  app
    .whenReady()
    .then(async () => (summon = await openWindow(campaign)))
    .catch(giveUp)
}
