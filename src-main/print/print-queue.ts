import { unlessAborted } from './page-setup'
import type { Printer, PrintPage } from './printer'

const queues = new WeakMap<Printer, Promise<unknown>>()
const NEVER = new AbortController().signal

/**
 * Prints one page at a time. Cancelling answers at once and drops a page that is still waiting, but lets one that has
 * begun run out: Electron 25 never prints again once a window has closed in mid-print.
 */
export function printInTurn(printer: Printer, page: PrintPage, signal: AbortSignal): Promise<Uint8Array> {
  const printing = (queues.get(printer) ?? Promise.resolve()).then(() => {
    signal.throwIfAborted()
    return printer.print(page, NEVER)
  })
  const ignore = (): void => undefined
  queues.set(printer, printing.then(ignore, ignore))
  return unlessAborted(printing, signal)
}
