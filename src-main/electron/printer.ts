import { randomUUID } from 'node:crypto'
import { BrowserWindow, session, type Session } from 'electron'
import {
  PRINT_POLICY,
  printOptions,
  unlessAborted,
  WHEN_DRAWABLE,
  type OpenPrinter,
} from '../print/page-setup'
import type { PrintPage } from '../print/printer'
import { confine, sandboxed, SCHEME } from './security'

const HEADERS = { 'Content-Type': 'text/html; charset=utf-8', 'Content-Security-Policy': PRINT_POLICY }

/** Keeping the window spares the next job a process start; letting it go frees its memory. */
const KEPT_WARM_MS = 120_000

async function printIn(window: BrowserWindow, url: string, page: PrintPage): Promise<Uint8Array> {
  const contents = window.webContents
  // Nothing that was asked of a crashed page is ever answered.
  const crashed = new AbortController()
  const onCrash = (): void => crashed.abort(new Error('Printing ran out of memory. Try fewer pages at once.'))
  contents.once('render-process-gone', onCrash)

  async function print(): Promise<Uint8Array> {
    await contents.loadURL(url)
    await contents.executeJavaScript(WHEN_DRAWABLE)
    return contents.printToPDF({ ...printOptions(page), pageSize: page.paper === 'a4' ? 'A4' : 'Letter' })
  }
  const bytes = await unlessAborted(print(), crashed.signal)
  contents.off('render-process-gone', onCrash)
  return bytes
}

/** Prints in a hidden window. A page that has begun is not cancelled: see `printInTurn`. */
export function createPrinter(): OpenPrinter {
  const pages = new Map<string, string>()
  let ownSession: Session | undefined
  let warm: BrowserWindow | undefined
  let cooling: NodeJS.Timeout | undefined

  function takeWarm(): BrowserWindow | undefined {
    const window = warm
    warm = undefined
    clearTimeout(cooling)
    return window?.isDestroyed() || window?.webContents.isCrashed() ? undefined : window
  }

  const close = (): void => takeWarm()?.destroy()

  async function print(page: PrintPage): Promise<Uint8Array> {
    ownSession ??= confine(session.fromPartition('print'), ({ href }) => ({
      body: Buffer.from(pages.get(href) ?? ''),
      headers: HEADERS,
    }))
    const webPreferences = { ...sandboxed(ownSession), backgroundThrottling: false }
    const window = takeWarm() ?? new BrowserWindow({ show: false, webPreferences })
    const url = `${SCHEME}://print/${randomUUID()}`
    pages.set(url, page.html)
    try {
      const bytes = await printIn(window, url, page)
      close()
      warm = window
      cooling = setTimeout(close, KEPT_WARM_MS)
      return bytes
    } catch (error) {
      if (!window.isDestroyed()) window.destroy()
      throw error
    } finally {
      pages.delete(url)
    }
  }

  return { print, close }
}
