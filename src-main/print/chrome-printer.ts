import { startChrome, type HeadlessChrome } from './devtools'
import {
  PAPER,
  PRINT_POLICY,
  printOptions,
  unlessAborted,
  WHEN_DRAWABLE,
  type OpenPrinter,
} from './page-setup'
import type { PrintPage } from './printer'

/** The page comes with no headers, so its policy goes in ahead of all that it holds. */
function withPolicy(html: string): string {
  const meta = `<meta http-equiv="Content-Security-Policy" content="${PRINT_POLICY}">`
  return html.replace(/^\s*(<!doctype[^>]*>)?\s*(<html[^>]*>)?\s*(<head>)?/i, (opening) => opening + meta)
}

async function printIn(chrome: HeadlessChrome, targetId: string, page: PrintPage): Promise<Uint8Array> {
  const { sessionId } = await chrome.send<{ sessionId: string }>('Target.attachToTarget', {
    targetId,
    flatten: true,
  })
  const send = <T>(method: string, params: object): Promise<T> => chrome.send(method, params, sessionId)
  const [paperWidth, paperHeight] = PAPER[page.paper]

  await send('Inspector.enable', {})
  await send('Page.setDocumentContent', { frameId: targetId, html: withPolicy(page.html) })
  await send('Runtime.evaluate', { expression: WHEN_DRAWABLE, awaitPromise: true })
  const { data } = await send<{ data: string }>('Page.printToPDF', {
    ...printOptions(page),
    paperWidth,
    paperHeight,
  })
  return Buffer.from(data, 'base64')
}

/** Prints with an installed browser, headless, which stays running between jobs. */
export function chromePrinter(executable: string): OpenPrinter {
  let running: HeadlessChrome | undefined
  let isClosed = false

  return {
    async print(page, signal) {
      signal.throwIfAborted()
      // A job that was waiting its turn would start a browser that nothing stops.
      if (isClosed) throw new Error('Tarafore GM is closing.')
      const chrome = (running = running?.isRunning() ? running : startChrome(executable))
      const { targetId } = await chrome.send<{ targetId: string }>('Target.createTarget', {
        url: 'about:blank',
      })
      try {
        return await unlessAborted(printIn(chrome, targetId, page), signal)
      } finally {
        chrome.send('Target.closeTarget', { targetId }).catch(() => undefined)
      }
    },
    close() {
      isClosed = true
      return running?.close()
    },
  }
}
