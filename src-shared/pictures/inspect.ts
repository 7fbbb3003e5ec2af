import { imageSize } from 'image-size'
import { HEIF } from 'image-size/types/heif'
import { SVG } from 'image-size/types/svg'
import { PICTURE_LIMITS, PICTURE_TYPES, type PictureType } from '../campaign/picture'
import { megabytes, withCommas } from '../numbers'

export interface PictureHeader {
  type: PictureType
  width: number
  height: number
}

/** A drawing has no pixels of its own, so its longer side is given this many. */
const DRAWING_SIDE = 4096
/** From this EXIF orientation on, a photograph is shown on its side. */
const FIRST_TURNED = 5
const START_BYTES = 2 ** 16
const MARKUP_START = /^\s*</
const AVIF_START = /^.{4}ftypavi[fs]/s
/** An AVIF's box of nine bytes, of which the last counts quarter turns. */
const TURN_BOX = '\0\0\0\tirot'

const isPictureType = (type = ''): type is PictureType => Object.hasOwn(PICTURE_TYPES, type)

function drawingHeader(bytes: Uint8Array): PictureHeader {
  // The library parts a view box only at single spaces, and rounds its sides to whole numbers.
  const text = new TextDecoder().decode(bytes).replace(/(?<=\sviewBox=["'])[^"']{1,200}/, (box) =>
    box
      .trim()
      .split(/[\s,]+/)
      .map((length) => Number(length) * DRAWING_SIDE)
      .join(' '),
  )
  const { width, height } = SVG.calculate(new TextEncoder().encode(text))
  const side = (length: number): number => Math.ceil((length * DRAWING_SIDE) / Math.max(width, height))
  return { type: 'svg', width: side(width), height: side(height) }
}

/** `imageSize` knows neither an animated AVIF nor one that is turned, as a photograph taken upright is. */
function avifHeader(bytes: Uint8Array, start: string): PictureHeader {
  const first = HEIF.calculate(bytes)
  // Any others are its tiles and its thumbnail.
  const { width, height } = (first.images ?? [first]).reduce((a, b) =>
    b.width * b.height > a.width * a.height ? b : a,
  )
  const turn = start.indexOf(TURN_BOX)
  const isOnItsSide = turn >= 0 && start.charCodeAt(turn + TURN_BOX.length) % 2 === 1
  return isOnItsSide ? { type: 'avif', width: height, height: width } : { type: 'avif', width, height }
}

function headerOf(bytes: Uint8Array): PictureHeader | null {
  const start = new TextDecoder().decode(bytes.subarray(0, START_BYTES))
  // `imageSize` looks for a drawing's root only in the first kilobyte, which a licence or a doctype may fill.
  if (MARKUP_START.test(start)) return drawingHeader(bytes)
  if (AVIF_START.test(start)) return avifHeader(bytes, start)
  const { type, width, height, orientation = 1 } = imageSize(bytes)
  if (!isPictureType(type)) return null
  return orientation >= FIRST_TURNED ? { type, width: height, height: width } : { type, width, height }
}

export function checkPictureBytes(name: string, bytes: number): void {
  if (bytes > PICTURE_LIMITS.bytes)
    throw new Error(`${name} is larger than ${megabytes(PICTURE_LIMITS.bytes)}, the limit for a picture.`)
}

/** Reads only the header, whatever the name says. Throws, in the GM's words, where a campaign cannot take the file. */
export function inspectPicture(name: string, bytes: Uint8Array): PictureHeader {
  checkPictureBytes(name, bytes.length)
  const refusal = `${name} is not a PNG, JPEG, WebP, AVIF, GIF or SVG picture whose size can be read.`
  let header: PictureHeader | null
  try {
    header = headerOf(bytes)
  } catch (cause) {
    throw new Error(refusal, { cause })
  }
  if (!header || !(header.width >= 1 && header.height >= 1)) throw new Error(refusal)
  const { width, height } = header
  if (width * height > PICTURE_LIMITS.pixels)
    throw new Error(
      `${name} is ${withCommas(width)} by ${withCommas(height)} pixels. The limit for a picture is ${PICTURE_LIMITS.pixels / 1e6} megapixels.`,
    )
  return header
}
