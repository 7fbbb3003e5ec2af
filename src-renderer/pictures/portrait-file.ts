import type { Portrait } from '@shared/campaign/records'
import { LIMITS } from '@shared/limits'
import { newId } from '../state/random'

const MB = 1024 * 1024
const LONGER_SIDE = 512
/** Lower qualities are tried only where the picture would be too large to keep. */
const QUALITIES = [0.85, 0.6, 0.3]

async function decode(file: File): Promise<ImageBitmap> {
  if (file.size > LIMITS.importBytes) {
    throw new Error(`${file.name} is larger than ${LIMITS.importBytes / MB} MB, the limit for a picture.`)
  }
  try {
    return await createImageBitmap(file)
  } catch (cause) {
    throw new Error(`${file.name} could not be read as a PNG, JPEG, WebP or GIF picture.`, { cause })
  }
}

/** Scaled down, as portraits are kept inside the campaign's file. */
export async function readPortrait(file: File): Promise<Portrait> {
  const picture = await decode(file)
  const scale = Math.min(1, LONGER_SIDE / Math.max(picture.width, picture.height))
  const canvas = document.createElement('canvas')
  canvas.width = Math.max(1, Math.round(picture.width * scale))
  canvas.height = Math.max(1, Math.round(picture.height * scale))
  const context = canvas.getContext('2d')
  if (!context) throw new Error(`There was not enough memory to scale ${file.name}.`)
  context.imageSmoothingQuality = 'high'
  context.drawImage(picture, 0, 0, canvas.width, canvas.height)
  picture.close()
  for (const quality of QUALITIES) {
    const dataUrl = canvas.toDataURL('image/webp', quality)
    if (dataUrl.length <= LIMITS.portraitBytes) return { kind: 'portrait', id: newId(), dataUrl }
  }
  throw new Error(`${file.name} is still over ${LIMITS.portraitBytes / MB} MB once scaled down.`)
}
