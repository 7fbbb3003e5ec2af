import type { Handlers } from '@shared/ipc/contract'
import { version } from '../../package.json'
import type { Desk } from '../campaigns/desk-contract'
import { safeFileName } from '../files/file-name'
import type { Host } from './desktop-host'
import { pdfHandlers } from './pdf-handlers'
import { playerHandlers } from './player-handlers'
import { preferenceHandlers } from './preference-handlers'
import type { WindowFiles } from './window-files'

/** Every call of the contract, written once for both hosts. */
export function createHandlers(desk: Desk, host: Host, files: WindowFiles): Handlers {
  return {
    ...desk.handlers,
    ...desk.pictures.handlers,
    ...pdfHandlers(desk, host, files),
    ...playerHandlers(desk, host, files),
    ...preferenceHandlers(host),
    'app:about': () => ({ host: host.name, version }),
    'link:open': async (address) => {
      await host.openInBrowser?.(address)
      return null
    },
    'markdown:export': async ({ edition }) =>
      (await import('./markdown-export')).exportMarkdown(desk, host, edition),
    'file:export': async ({ name, extension, content, encoding }) => {
      const target = await host.pickTarget(safeFileName(name, extension))
      return target && target.write(Buffer.from(content, encoding))
    },
  }
}
