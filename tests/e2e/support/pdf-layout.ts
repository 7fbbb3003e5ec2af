import { PDFDict, PDFDocument, PDFName, PDFRawStream } from '@cantoo/pdf-lib'

interface Box {
  text: string
  left: number
  right: number
  bottom: number
  top: number
}

export interface PdfLayout {
  title: string | undefined
  tagged: boolean
  /** Each font's name, or "not embedded". */
  fonts: string[]
  pictures: number
  bookmarks: { title: string; page: number }[]
  pages: { width: number; height: number; boxes: Box[] }[]
}

function resourcesOf(pdf: PDFDocument): Pick<PdfLayout, 'fonts' | 'pictures'> {
  const objects = pdf.context.enumerateIndirectObjects().map(([, object]) => object)
  const has = (dict: PDFDict, key: string, value: string) => dict.get(PDFName.of(key)) === PDFName.of(value)
  const fonts = objects
    .filter((object) => object instanceof PDFDict)
    .filter((dict) => has(dict, 'Type', 'FontDescriptor'))
    .map((dict) =>
      dict.has(PDFName.of('FontFile2')) ? String(dict.get(PDFName.of('FontName'))) : 'not embedded',
    )
  const pictures = objects.filter(
    (object) => object instanceof PDFRawStream && has(object.dict, 'Subtype', 'Image'),
  )
  return { fonts, pictures: pictures.length }
}

/** A PDF's fonts, bookmarks and metadata, and where each run of its text stands, in points. */
export async function pdfLayout(bytes: Uint8Array): Promise<PdfLayout> {
  const { getDocument } = await import('pdfjs-dist/legacy/build/pdf.mjs')
  const pdf = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise
  const pages = []
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number)
    const boxes = (await page.getTextContent()).items.flatMap((item) => {
      if (!('str' in item) || !item.str.trim()) return []
      const [left, bottom] = item.transform.slice(4)
      // Up to the height of capitals.
      return { text: item.str, left, right: left + item.width, bottom, top: bottom + 0.7 * item.height }
    })
    pages.push({ width: page.view[2]!, height: page.view[3]!, boxes })
  }
  const bookmarks = []
  for (const { title, dest } of (await pdf.getOutline()) ?? []) {
    bookmarks.push({ title, page: (await pdf.getPageIndex(dest![0])) + 1 })
  }
  await pdf.destroy()
  const file = await PDFDocument.load(bytes, { updateMetadata: false })
  return {
    title: file.getTitle(),
    tagged: file.catalog.has(PDFName.of('StructTreeRoot')),
    bookmarks,
    pages,
    ...resourcesOf(file),
  }
}

/** Text that runs into the margin or over other text. */
export function collisionsIn({ pages }: PdfLayout): string[] {
  const [MARGIN, SLACK] = [30, 1]
  const overlap = (a: Box, b: Box) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.top, b.top) - Math.max(a.bottom, b.bottom) > SLACK
  return pages.flatMap(({ width, boxes }) =>
    boxes.flatMap((box, index) => [
      ...(box.left < MARGIN || box.right > width - MARGIN ? [`${box.text} is in the margin`] : []),
      ...boxes
        .slice(index + 1)
        .filter((other) => overlap(box, other))
        .map((other) => `${box.text} is over ${other.text}`),
    ]),
  )
}
