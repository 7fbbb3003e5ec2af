import { basename, dirname, extname, join } from 'node:path'
import { app, dialog, type BrowserWindow } from 'electron'
import { documentsFolder } from '../documents'
import { writeOutput } from '../files/write-output'
import type { Host } from '../handlers/desktop-host'

type Dialogs = Required<Pick<Host, 'pickCampaign' | 'pickCampaignPath' | 'pickTarget' | 'pickFolder'>>

const CAMPAIGNS = { name: 'Tarafore campaign', extensions: ['tarafore'] }

/** The only source of paths: the window can ask for a dialog, but never name a place. */
export function nativeDialogs(window: BrowserWindow, campaignsFolder: string): Dialogs {
  let exportsFolder: string | undefined

  async function pickPath(defaultPath: string): Promise<string | null> {
    const extension = extname(defaultPath).slice(1)
    const filter =
      extension === 'tarafore' ? CAMPAIGNS : { name: extension.toUpperCase(), extensions: [extension] }
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      defaultPath,
      filters: [filter],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    })
    return canceled || !filePath ? null : filePath
  }

  return {
    pickCampaignPath: pickPath,
    async pickCampaign() {
      const { filePaths } = await dialog.showOpenDialog(window, {
        defaultPath: campaignsFolder,
        filters: [CAMPAIGNS, { name: 'All files', extensions: ['*'] }],
        properties: ['openFile'],
      })
      return filePaths[0] ?? null
    },
    async pickFolder(name) {
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        title: 'Name a new folder',
        defaultPath: join(exportsFolder ?? app.getPath('documents'), name),
        properties: ['createDirectory'],
      })
      return canceled || !filePath ? null : filePath
    },
    async pickTarget(fileName) {
      const folder = exportsFolder ?? documentsFolder(() => app.getPath('documents'))
      const path = await pickPath(join(folder, fileName))
      if (path === null) return null
      exportsFolder = dirname(path)
      return {
        async write(bytes) {
          await writeOutput(path, bytes)
          return { fileName: basename(path) }
        },
      }
    },
  }
}
