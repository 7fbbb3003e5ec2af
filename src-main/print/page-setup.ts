import type { Printer, PrintPage } from './printer'

/** A printer that holds a window or a process. */
export interface OpenPrinter extends Printer {
  close(): void | Promise<void>
}

/** Width and height in inches. */
export const PAPER = { a4: [210 / 25.4, 297 / 25.4], letter: [8.5, 11] } as const

/** The policy of a page being printed: it runs nothing, and loads only what it holds. */
export const PRINT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:"

/** Evaluated in the page: settles once its fonts and pictures can be drawn. */
export const WHEN_DRAWABLE = `(async () => {
  document.body.getBoundingClientRect()
  await document.fonts.ready
  await Promise.all([...document.images].map((image) => image.complete || new Promise((done) => {
    image.onload = image.onerror = done
  })))
})()`

/** The options that Electron and the DevTools protocol name alike. */
export function printOptions({ footer }: PrintPage): object {
  return {
    printBackground: true,
    preferCSSPageSize: true,
    displayHeaderFooter: footer !== null,
    headerTemplate: '<span></span>',
    footerTemplate: footer ?? '',
    generateTaggedPDF: true,
    generateDocumentOutline: true,
  }
}

/** Settles as the work does, or fails as soon as the signal is given. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason as Error)
    if (signal.aborted) abort()
    signal.addEventListener('abort', abort)
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort))
  })
}
