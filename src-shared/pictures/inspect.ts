import { imageSize } from 'image-size'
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
const MARKUP_START = /^\s*</

const isPictureType = (type = ''): type is PictureType => Object.hasOwn(PICTURE_TYPES, type)

function headerOf(bytes: Uint8Array): PictureHeader | null {
  // `imageSize` looks for a drawing's root only in the first kilobyte, which a licence or a doctype may fill.
  if (MARKUP_START.test(new TextDecoder().decode(bytes.subarray(0, 100)))) {
    const { width, height } = SVG.calculate(bytes)
    const side = (length: number): number => Math.ceil((length * DRAWING_SIDE) / Math.max(width, height))
    return { type: 'svg', width: side(width), height: side(height) }
  }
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
