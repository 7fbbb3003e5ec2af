import { settingsOf } from '../../src-shared/campaign/lookups'
import type { CampaignReader } from '../../src-shared/campaign/records'
import type { PrintJob } from '../../src-shared/print/job'
import type { Printer } from './printer'

export interface Watch {
  signal: AbortSignal
  progress(done: number, of: number, doing: string): void
}

export function pdfFileName(campaign: CampaignReader, job: PrintJob): string {
  return `${settingsOf(campaign).name.replace(/[^\p{L}\p{N} ]/gu, '')} ${job.subject.type}.pdf`
}

export async function printJob(
  campaign: CampaignReader,
  job: PrintJob,
  printer: Printer,
  watch: Watch,
): Promise<{ bytes: Uint8Array; fileName: string }> {
  watch.progress(0, 1, 'Setting the pages')
  const html = `<!doctype html><title>Tarafore</title><h1>${job.subject.type}</h1>`
  const bytes = await printer.print({ html, paper: job.paper, footer: null }, watch.signal)
  return { bytes, fileName: pdfFileName(campaign, job) }
}
