import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { app } from 'electron'
import { messageOf } from '../answer'
import type { PrintPage } from '../print/printer'
import { createPrinter } from './printer'

/** For the command line: turns the folder's page.json into page.pdf, showing no window. */
export async function printFolderAndQuit(folder: string): Promise<void> {
  app.setPath('userData', join(folder, 'data'))
  app.disableHardwareAcceleration()
  app.dock?.hide()
  // The default is to quit as if all were well when a failed print closes its window.
  app.on('window-all-closed', () => undefined)
  try {
    const page = JSON.parse(await readFile(join(folder, 'page.json'), 'utf8')) as PrintPage
    await app.whenReady()
    await writeFile(join(folder, 'page.pdf'), await createPrinter().print(page, new AbortController().signal))
    app.exit(0)
  } catch (error) {
    console.error(messageOf(error))
    app.exit(1)
  }
}
