import { randomUUID } from 'node:crypto'
import { PICTURE_TYPES, previewIdOf, typeOfFile } from '@shared/campaign/picture'
import { pictureAt } from '@shared/pictures/addresses'
import type { Desk } from '../campaigns/desk-contract'
import type { PageFile } from '../pages'

/** Even opened by itself in a tab, a drawing runs nothing and loads nothing. */
const INERT = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:"

const fileOf = (body: PageFile['body'], type: string): PageFile => ({
  body,
  headers: {
    'Content-Type': type,
    'Content-Security-Policy': INERT,
    'X-Content-Type-Options': 'nosniff',
    // What has left the players' view must not stay in their browser.
    'Cache-Control': 'no-store',
  },
})

/** What the windows load by address, besides the app itself: pictures, their previews, and the PDF being previewed. */
export class WindowFiles {
  /** The pictures in the view that the players were last sent. */
  shownToPlayers: ReadonlySet<string> = new Set()
  private pdf: { path: string; bytes: Uint8Array } | null = null

  constructor(private readonly desk: () => Desk) {}

  /** Gives the address from which the GM's window can fetch it, once. */
  offerPdf(bytes: Uint8Array): string {
    this.pdf = { path: `pdfs/${randomUUID()}`, bytes }
    return this.pdf.path
  }

  async forGm(path: string): Promise<PageFile | null> {
    const { pdf } = this
    if (pdf?.path !== path) return this.picture(path)
    this.pdf = null
    return fileOf(Buffer.from(pdf.bytes), 'application/pdf')
  }

  async forPlayers(path: string): Promise<PageFile | null> {
    return this.shownToPlayers.has(pictureAt(path)?.file ?? '') ? this.picture(path) : null
  }

  private async picture(path: string): Promise<PageFile | null> {
    const wanted = pictureAt(path)
    if (!wanted) return null
    if (!wanted.isPreview) {
      const bytes = await this.desk().pictures.read(wanted.file)
      return bytes && fileOf(bytes, PICTURE_TYPES[typeOfFile(wanted.file)])
    }
    const preview = this.desk().campaign()?.get('portrait', previewIdOf(wanted.file))
    const [type, base64] = preview?.dataUrl.slice('data:'.length).split(';base64,') ?? []
    return type && base64 ? fileOf(Buffer.from(base64, 'base64'), type) : null
  }
}
