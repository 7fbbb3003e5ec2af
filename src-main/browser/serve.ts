import { basename } from 'node:path'
import { LIMITS } from '@shared/limits'
import { createDesk } from '../campaigns/desk'
import type { Desk } from '../campaigns/desk-contract'
import { EXTENSION, freePath } from '../campaigns/file-names'
import { findChrome } from '../find-chrome'
import { createHandlers } from '../handlers/all-handlers'
import type { Host } from '../handlers/desktop-host'
import { WindowFiles } from '../handlers/window-files'
import { pageFile } from '../pages'
import { chromePrinter } from '../print/chrome-printer'
import { Downloads } from './downloads'
import { GmTab } from './gm-tab'
import { createPlayerTab } from './player-tab'
import { openSite } from './site'

export interface ServeOptions {
  dataFolder: string
  campaignsFolder: string
  campaign: string | null
  port?: number
}

export interface Fallback {
  address: string
  close(): Promise<void>
}

/** Serves the same pages and handlers as Electron does, to a browser on this machine. */
export async function serve({
  dataFolder,
  campaignsFolder,
  campaign,
  port,
}: ServeOptions): Promise<Fallback> {
  const tab = new GmTab()
  const downloads = new Downloads(tab)
  const files = new WindowFiles(() => desk)
  const playerWindow = createPlayerTab(tab, files)
  const chrome = findChrome()
  const printer = chrome ? chromePrinter(chrome) : null
  const host: Host = {
    name: 'browser',
    dataFolder,
    campaignsFolder,
    printer: printer ?? { showPrintDialog: (html) => tab.send({ type: 'print', html }) },
    playerWindow,
    tell: (name, news) => tab.send({ type: 'news', name, news }),
    // With no dialog to ask in, a campaign goes in the campaigns folder, under a name that is free.
    pickCampaignPath: (suggested) =>
      Promise.resolve(freePath(campaignsFolder, basename(suggested, EXTENSION))),
    download: (fileName, chunks) => downloads.start(fileName, chunks),
    pickTarget: (fileName) =>
      Promise.resolve({
        write(bytes) {
          downloads.start(fileName, bytes)
          return Promise.resolve({ fileName })
        },
      }),
  }
  const desk: Desk = createDesk(host)
  const handlers = createHandlers(desk, host, files)
  const site = await openSite({
    port,
    maxPayload: LIMITS.campaignBytes,
    file: (path) => pageFile('index.html', path) ?? downloads.take(path) ?? files.forGm(path),
    connected: (socket) => tab.adopt(socket, handlers),
  })
  desk.launch(campaign)

  return {
    address: site.address,
    async close() {
      site.close()
      await Promise.all([desk.close(), playerWindow.stop(), printer?.close()])
    },
  }
}
