import { z } from 'zod'
import { idSchema } from '../limits'

export const PICTURE_LIMITS = { bytes: 50 * 2 ** 20, pixels: 100_000_000, nameLength: 1000 } as const

export const PICTURE_TYPES = {
  png: 'image/png',
  jpg: 'image/jpeg',
  webp: 'image/webp',
  avif: 'image/avif',
  gif: 'image/gif',
  svg: 'image/svg+xml',
} as const
export type PictureType = keyof typeof PICTURE_TYPES

/** The SHA-256 of its bytes, and its type. Nothing else is ever read from a folder of pictures, or deleted from one. */
export const pictureFileSchema = z
  .string()
  .regex(/^[0-9a-f]{64}\.(png|jpg|webp|avif|gif|svg)$/, 'Not the name of a stored picture')

const sideSchema = z.int().min(1).max(PICTURE_LIMITS.pixels)

/** All that is needed to draw a picture, and all that the players are given: its name may be a secret. */
export const shownPictureSchema = z.object({ file: pictureFileSchema, width: sideSchema, height: sideSchema })
export type ShownPicture = z.infer<typeof shownPictureSchema>

/** Its bytes are in the campaign's folder of pictures. Several records may share one file. */
export const pictureSchema = z.object({
  kind: z.literal('picture'),
  id: idSchema,
  /** The file's name when it came in, by which text refers to it. It may begin with folders, and is never used as a path. */
  name: z.string().max(PICTURE_LIMITS.nameLength),
  ...shownPictureSchema.shape,
  bytes: z.int().min(1).max(PICTURE_LIMITS.bytes),
})
export type Picture = z.infer<typeof pictureSchema>
export type StoredPicture = ShownPicture & Pick<Picture, 'bytes'>

/** A campaign has one from its first picture on, so that renaming its file does not lose the folder. */
export const pictureFolderSchema = z.object({
  kind: z.literal('picture-folder'),
  id: z.literal('picture-folder'),
  name: z
    .string()
    .max(200)
    .regex(/^[^./\\:][^/\\:]* pictures$/, 'Not the plain name of a folder of pictures'),
})
export type PictureFolder = z.infer<typeof pictureFolderSchema>

export const shownPicture = ({ file, width, height }: ShownPicture): ShownPicture => ({ file, width, height })

export const typeOfFile = (file: string): PictureType => file.slice(file.indexOf('.') + 1) as PictureType

/** A preview is kept as a portrait is: inside the campaign's file, outside Undo, and for as long as it is used. */
export const previewIdOf = (file: string): string => `preview-${file}`
