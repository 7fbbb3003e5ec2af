import type { CampaignReader } from '@shared/campaign/records'
import { documentOf, type PrintDocument } from '@shared/print/document'
import type { PrintJob } from '@shared/print/job'
import { safeFileName } from '../files/file-name'
import { makePdf } from './make-pdf'
import type { Printer, ScalePicture, Watch } from './printer'

function fileNameOf({ title, edition }: PrintDocument): string {
  return safeFileName(edition === 'player' ? `${title} (players)` : title, 'pdf')
}

export function pdfFileName(campaign: CampaignReader, job: PrintJob): string {
  return fileNameOf(documentOf(campaign, job))
}

export async function printJob(
  campaign: CampaignReader,
  job: PrintJob,
  printer: Printer,
  watch: Watch,
  scale: ScalePicture,
): Promise<{ bytes: Uint8Array; fileName: string }> {
  const document = documentOf(campaign, job)

  return { bytes: await makePdf(document, printer, watch, scale), fileName: fileNameOf(document) }
}
