import type { ScalePicture } from './printer'

const DOTS_A_MILLIMETRE = 200 / 25.4

/** What `PrintedPicture` writes. Text cannot imitate it, as React escapes the bracket and the quotes. */
const MARK = /<img data-print="(\d+) (\d+) ([^"]+)"/g

export const countPictures = (html: string): number => new Set(html.match(MARK)).size

/** Gives each picture its data, at the size that its place on the page needs. One is decoded at a time. */
export async function withPictures(html: string, scale: ScalePicture): Promise<string> {
  const dots = (millimetres = ''): number => Math.round(Number(millimetres) * DOTS_A_MILLIMETRE)
  const scaled = new Map<string, string | null>()
  for (const [mark, width, height, source = ''] of html.matchAll(MARK))
    if (!scaled.has(mark)) scaled.set(mark, await scale(source, { width: dots(width), height: dots(height) }))
  return html.replace(MARK, (mark) => (scaled.get(mark) ? `<img src="${scaled.get(mark)}"` : '<img'))
}
