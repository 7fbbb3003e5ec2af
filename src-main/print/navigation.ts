import { PDFArray, PDFDict, PDFDocument, PDFHexString, PDFName, type PDFRef } from '@cantoo/pdf-lib'

export interface Bookmark {
  title: string
  /** The id of an element that the page links to: Chromium records where each of those landed. */
  anchor: string
}

const open = (bytes: Uint8Array): Promise<PDFDocument> => PDFDocument.load(bytes, { updateMetadata: false })

function destinationOf(pdf: PDFDocument, anchor: string): PDFArray {
  return pdf.catalog.lookup(PDFName.of('Dests'), PDFDict).lookup(PDFName.of(anchor), PDFArray)
}

/** The page, counted from 1, on which each anchor landed. */
export async function pageNumbersOf(bytes: Uint8Array, anchors: string[]): Promise<number[]> {
  const pdf = await open(bytes)
  const pages: unknown[] = pdf.getPages().map((page) => page.ref)
  return anchors.map((anchor) => pages.indexOf(destinationOf(pdf, anchor).get(0)) + 1)
}

function addOutline(pdf: PDFDocument, bookmarks: Bookmark[]): PDFRef {
  const { context } = pdf
  const root = context.nextRef()
  const items = bookmarks.map((bookmark) => ({ ...bookmark, ref: context.nextRef() }))
  items.forEach(({ title, anchor, ref }, index) => {
    const item = {
      Title: PDFHexString.fromText(title),
      Dest: destinationOf(pdf, anchor),
      Parent: root,
      Prev: items[index - 1]?.ref,
      Next: items[index + 1]?.ref,
    }
    context.assign(ref, context.obj(item))
  })
  const ends = { First: items[0]?.ref, Last: items.at(-1)?.ref }
  context.assign(root, context.obj({ Type: 'Outlines', Count: items.length, ...ends }))
  return root
}

/** Adds the title and the bookmarks, which older Chromiums do not write. Tags are kept. */
export async function withNavigation(
  bytes: Uint8Array,
  title: string,
  bookmarks: Bookmark[],
): Promise<Uint8Array> {
  const pdf = await open(bytes)
  pdf.setTitle(title, { showInWindowTitleBar: true })
  pdf.setCreator('Tarafore GM')
  pdf.setLanguage('en')
  if (bookmarks.length > 0) {
    pdf.catalog.set(PDFName.of('Outlines'), addOutline(pdf, bookmarks))
    pdf.catalog.set(PDFName.of('PageMode'), PDFName.of('UseOutlines'))
  }
  return pdf.save({ objectsPerTick: 500, updateFieldAppearances: false })
}
