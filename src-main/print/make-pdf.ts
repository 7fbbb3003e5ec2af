import type { PrintDocument } from '@shared/print/document'
import { setImmediate } from 'node:timers/promises'
import { anchorOf, pageOf, sectionHtml } from './html'
import { pageNumbersOf, withNavigation } from './navigation'
import { printInTurn } from './print-queue'
import type { Printer, ScalePicture, Watch } from './printer'
import { countPictures, withPictures } from './with-pictures'

/** Sections set between two pauses, in which the main process saves, answers and hears a cancel. */
const SECTIONS_AT_ONCE = 10

export async function makePdf(
  document: PrintDocument,
  printer: Printer,
  watch: Watch,
  scale: ScalePicture,
): Promise<Uint8Array> {
  const { sections, hasContents } = document
  let steps = Math.ceil(sections.length / SECTIONS_AT_ONCE) + (hasContents ? 3 : 2)
  let done = 0
  const begin = async (doing: string): Promise<void> => {
    await setImmediate()
    watch.signal.throwIfAborted()
    watch.progress(done++, steps, doing)
  }

  let body = ''
  for (const [index, section] of sections.entries()) {
    if (index % SECTIONS_AT_ONCE === 0) await begin('Setting the pages')
    body += sectionHtml(document, section, index)
  }

  steps += countPictures(body)
  body = await withPictures(body, (source, most) =>
    begin('Scaling the pictures').then(() => scale(source, most)),
  )

  const bookmarks = sections.map(({ title }, index) => ({ title, anchor: anchorOf(index) }))
  await begin('Printing')
  let bytes = await printInTurn(printer, await pageOf(document, body, []), watch.signal)
  if (hasContents) {
    // Only a first printing shows where each section lands.
    await begin('Numbering the contents')
    const pageNumbers = await pageNumbersOf(
      bytes,
      bookmarks.map(({ anchor }) => anchor),
    )
    bytes = await printInTurn(printer, await pageOf(document, body, pageNumbers), watch.signal)
  }

  await begin('Finishing')
  bytes = await withNavigation(bytes, document.title, sections.length > 1 ? bookmarks : [])
  watch.signal.throwIfAborted()
  return bytes
}
