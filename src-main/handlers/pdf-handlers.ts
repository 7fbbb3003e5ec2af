import type { CampaignReader } from '@shared/campaign/records'
import type { CallName, Handlers } from '@shared/ipc/contract'
import { PREVIEWED_PICTURES, type PrintJob } from '@shared/print/job'
import type { Desk } from '../campaigns/desk-contract'
import type { Printer, Watch } from '../print/printer'
import type { Host } from './desktop-host'
import { PrintPictures } from './print-pictures'
import type { WindowFiles } from './window-files'

/** Loaded on first use: the documents and their fonts would slow every launch. */
const printing = (): Promise<typeof import('../print/print-job')> => import('../print/print-job')

const NO_PRINTER =
  'A preview needs Chrome, Chromium or Edge. Saving opens your browser’s print dialog instead.'

/** One preview and one save run at a time: a new one cancels the last. */
export function pdfHandlers(
  desk: Desk,
  host: Host,
  files: WindowFiles,
): Handlers<Extract<CallName, `pdf:${string}`>> {
  const pictures = new PrintPictures(host)
  const running = new Map<'preview' | 'save', AbortController>()

  function begin(purpose: 'preview' | 'save'): AbortSignal {
    running.get(purpose)?.abort(new Error('Cancelled.'))
    const controller = new AbortController()
    running.set(purpose, controller)
    return controller.signal
  }

  function campaign(): CampaignReader {
    const open = desk.campaign()
    if (!open) throw new Error('No campaign is open.')
    return open
  }

  async function print(job: PrintJob, printer: Printer, watch: Watch, sharp?: number): Promise<Uint8Array> {
    const { printJob } = await printing()
    const scale = pictures.scaler(campaign(), watch.signal, sharp)
    return (await printJob(campaign(), job, printer, watch, scale)).bytes
  }

  const progress: Watch['progress'] = (done, of, doing) => host.tell('pdf:progress', { done, of, doing })

  function printerForSaving(): Printer {
    const { printer } = host
    if ('print' in printer) return printer
    return {
      print({ html }) {
        printer.showPrintDialog(html)
        // The job ends here, as if cancelled: the browser does the rest.
        running.get('save')?.abort()
        return Promise.reject(new Error('Cancelled.'))
      },
    }
  }

  return {
    'pdf:preview': async (job) => {
      if (!('print' in host.printer)) throw new Error(NO_PRINTER)
      const watch = { signal: begin('preview'), progress: () => undefined }
      const bytes = await print(job, host.printer, watch, PREVIEWED_PICTURES)
      return { url: files.offerPdf(bytes), isRough: pictures.isRough(watch.signal) }
    },
    'pdf:scaled': pictures.answer,
    'pdf:save': async (job) => {
      const signal = begin('save')
      const { pdfFileName } = await printing()
      const target = await host.pickTarget(pdfFileName(campaign(), job))
      try {
        return target && (await target.write(await print(job, printerForSaving(), { signal, progress })))
      } catch (error) {
        if (signal.aborted) return null
        throw error
      }
    },
    'pdf:cancel': () => {
      for (const controller of running.values()) controller.abort(new Error('Cancelled.'))
      return null
    },
  }
}
