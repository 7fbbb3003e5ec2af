import { PICTURE_TYPES, previewIdOf, typeOfFile } from '@shared/campaign/picture'
import { pictureAt } from '@shared/pictures/addresses'
import type { PrintJob } from '@shared/print/job'
import { writeOutput } from '../files/write-output'
import { findChrome } from '../find-chrome'
import { findElectron } from '../find-electron'
import { appFolder } from '../folders'
import { chromePrinter } from '../print/chrome-printer'
import { electronPrinter } from '../print/electron-printer'
import type { OpenPrinter } from '../print/page-setup'
import { printJob } from '../print/print-job'
import type { ScalePicture, Watch } from '../print/printer'
import { progressLine } from './progress-line'
import type { Source } from './source'

/** An installed browser comes first, as Electron may have yet to be downloaded. */
function* printers(): Generator<OpenPrinter> {
  const chrome = findChrome()
  if (chrome) yield chromePrinter(chrome)
  const electron = findElectron(appFolder())
  if (electron) yield electronPrinter(electron)
}

/** With no window to scale it, a picture goes in whole. Its preview stands in if it is missing. */
function wholePictures({ campaign, readPicture }: Source): ScalePicture {
  return async (address) => {
    const file = pictureAt(address)?.file
    if (!file) return address
    const bytes = await readPicture(file)
    if (!bytes) return campaign.get('portrait', previewIdOf(file))?.dataUrl ?? null
    return `data:${PICTURE_TYPES[typeOfFile(file)]};base64,${Buffer.from(bytes).toString('base64')}`
  }
}

async function makePdf(source: Source, job: PrintJob): Promise<Uint8Array> {
  const watch: Watch = {
    signal: new AbortController().signal,
    progress: (done, of, doing) => progressLine.show(doing, done, of),
  }
  let failure: unknown = new Error(
    'Making a PDF needs Electron, Chrome, Chromium or Edge, and none was found.',
  )
  for (const printer of printers()) {
    try {
      return (await printJob(source.campaign, job, printer, watch, wholePictures(source))).bytes
    } catch (error) {
      failure = error
    } finally {
      await printer.close()
    }
  }
  throw failure
}

export async function writePdf(source: Source, job: PrintJob, outPath: string): Promise<void> {
  await writeOutput(outPath, await makePdf(source, job))
}
