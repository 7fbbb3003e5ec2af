import type { CampaignReader } from '@shared/campaign/records'
import type { PrintJob } from '@shared/print/job'
import { writeOutput } from '../files/write-output'
import { findChrome } from '../find-chrome'
import { findElectron } from '../find-electron'
import { appFolder } from '../folders'
import { chromePrinter } from '../print/chrome-printer'
import { electronPrinter } from '../print/electron-printer'
import type { OpenPrinter } from '../print/page-setup'
import { printJob } from '../print/print-job'

/** An installed browser comes first, as Electron may have yet to be downloaded. */
function* printers(): Generator<OpenPrinter> {
  const chrome = findChrome()
  if (chrome) yield chromePrinter(chrome)
  const electron = findElectron(appFolder())
  if (electron) yield electronPrinter(electron)
}

async function makePdf(campaign: CampaignReader, job: PrintJob): Promise<Uint8Array> {
  const watch = { signal: new AbortController().signal, progress: () => undefined }
  let failure: unknown = new Error(
    'Making a PDF needs Electron, Chrome, Chromium or Edge, and none was found.',
  )
  for (const printer of printers()) {
    try {
      return (await printJob(campaign, job, printer, watch)).bytes
    } catch (error) {
      failure = error
    } finally {
      await printer.close()
    }
  }
  throw failure
}

export async function writePdf(campaign: CampaignReader, job: PrintJob, outPath: string): Promise<void> {
  await writeOutput(outPath, await makePdf(campaign, job))
}
