import type { Size } from '@shared/pictures/region'
import type { PrintJob } from '@shared/print/job'

export interface PrintPage {
  /** Self-contained: `data:` fonts and pictures, no scripts, and margins from CSS `@page`. */
  html: string
  paper: PrintJob['paper']
  /** Chromium's `footerTemplate`. */
  footer: string | null
}

/** Turns HTML into a tagged PDF. Each host supplies one. */
export interface Printer {
  print(page: PrintPage, signal: AbortSignal): Promise<Uint8Array>
}

/** How a long job reports, and how it is cancelled. */
export interface Watch {
  signal: AbortSignal
  progress(done: number, of: number, doing: string): void
}

/** From a picture's address or data URL, a data URL of at most so many dots; null where the picture is nowhere. */
export type ScalePicture = (source: string, most: Size) => Promise<string | null>
