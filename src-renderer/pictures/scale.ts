import { PICTURE_TYPES, previewIdOf } from '@shared/campaign/picture'
import type { Portrait } from '@shared/campaign/records'
import { scaleToFit, type Size } from '@shared/pictures/region'

/** Previews are written again with every edit, so hundreds of them must stay small beside the campaign. */
const PREVIEW = { sides: [480, 360, 270, 200, 128], quality: 0.5, length: 10_000 }
const PRINT_QUALITY = 0.85

export function dataUrlOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(reader.result as string)
    reader.onerror = () => reject(new Error('The file could not be read.', { cause: reader.error }))
    reader.readAsDataURL(blob)
  })
}

/** On white, for a drawing in ink. */
function drawn(picture: CanvasImageSource & Size, scale: number): HTMLCanvasElement {
  const canvas = document.createElement('canvas')
  canvas.width = Math.max(1, Math.round(picture.width * scale))
  canvas.height = Math.max(1, Math.round(picture.height * scale))
  // In memory: a large map is more than a graphics card takes as one texture.
  const context = canvas.getContext('2d', { willReadFrequently: true })
  if (!context) throw new Error('There was not enough memory to scale the picture.')
  context.fillStyle = 'white'
  context.fillRect(0, 0, canvas.width, canvas.height)
  context.imageSmoothingQuality = 'high'
  context.drawImage(picture, 0, 0, canvas.width, canvas.height)
  return canvas
}

/** From a file or a data URL. Only a drawing is ever enlarged. */
async function scaled(source: Blob | string, most: Size): Promise<HTMLCanvasElement> {
  const isDrawing = typeof source !== 'string' && source.type === PICTURE_TYPES.svg
  if (typeof source !== 'string' && !isDrawing) {
    const bitmap = await createImageBitmap(source)
    try {
      return drawn(bitmap, Math.min(1, scaleToFit(bitmap, most)))
    } finally {
      bitmap.close()
    }
  }
  const image = new Image()
  // By any other kind of address, a drawing with HTML in it would make the canvas unreadable.
  image.src = typeof source === 'string' ? source : await dataUrlOf(source)
  await image.decode()
  return drawn(image, Math.min(isDrawing ? Infinity : 1, scaleToFit(image, most)))
}

export async function fetchPicture(url: string): Promise<Blob> {
  const response = await fetch(url)
  if (!response.ok) throw new Error('The picture is missing.')
  return response.blob()
}

/** Throws where the picture cannot be decoded. */
export async function previewData(picture: Blob): Promise<string> {
  const largest = Math.max(...PREVIEW.sides)
  const canvas = await scaled(picture, { width: largest, height: largest })
  let dataUrl = ''
  for (const side of PREVIEW.sides) {
    dataUrl = drawn(canvas, side / largest).toDataURL('image/webp', PREVIEW.quality)
    if (dataUrl.length <= PREVIEW.length) break
  }
  return dataUrl
}

export const previewRecord = (file: string, dataUrl: string): Portrait => ({
  kind: 'portrait',
  id: previewIdOf(file),
  dataUrl,
})

/** A JPEG, which goes into a PDF as it is; Chromium would store any other type pixel by pixel. */
export async function scaledForPrint(url: string, most: Size): Promise<string> {
  const canvas = await scaled(url.startsWith('data:') ? url : await fetchPicture(url), most)
  return canvas.toDataURL('image/jpeg', PRINT_QUALITY)
}
