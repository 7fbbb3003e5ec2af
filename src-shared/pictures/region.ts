import { z } from 'zod'
import { pictureFileSchema } from '../campaign/picture'
import { clamp } from '../numbers'

export interface Size {
  width: number
  height: number
}

/** The part of a picture that is being looked at, in its own pixels. */
const regionSchema = z.object({
  x: z.number(),
  y: z.number(),
  width: z.number().positive(),
  height: z.number().positive(),
})
export type Region = z.infer<typeof regionSchema>

/** By file. A picture that has none is seen whole. */
export const regionsSchema = z.record(pictureFileSchema, regionSchema)
export type Regions = z.infer<typeof regionsSchema>

/** Where a picture's corner lies in a frame, and how many of the frame's pixels one of its own takes. */
export interface Placement {
  x: number
  y: number
  scale: number
}

export const scaleToFit = (content: Size, frame: Size): number =>
  Math.min(frame.width / content.width, frame.height / content.height)

/** Shows all of the region, in a frame of any shape, with no empty edge where there is picture to fill it. */
export function placementOf(
  picture: Size,
  frame: Size,
  region: Region = { x: 0, y: 0, ...picture },
): Placement {
  const scale = scaleToFit(region, frame)
  const offset = (start: number, side: keyof Size): number => {
    const spare = frame[side] - picture[side] * scale
    return spare >= 0 ? spare / 2 : clamp(frame[side] / 2 - (start + region[side] / 2) * scale, spare, 0)
  }
  return { x: offset(region.x, 'width'), y: offset(region.y, 'height'), scale }
}

/** What a frame shows of a picture; undefined where that is all of it. */
export function regionOf(picture: Size, frame: Size, { x, y, scale }: Placement): Region | undefined {
  if (scale <= scaleToFit(picture, frame) * 1.001) return undefined
  const width = Math.min(picture.width, frame.width / scale)
  const height = Math.min(picture.height, frame.height / scale)
  return {
    x: clamp(-x / scale, 0, picture.width - width),
    y: clamp(-y / scale, 0, picture.height - height),
    width,
    height,
  }
}
