import { z } from 'zod'
import { PICTURE_LIMITS, pictureFileSchema, type StoredPicture } from '../campaign/picture'
import { idSchema } from '../limits'
import type { Size } from '../pictures/region'
import { call } from './call'

/** How the open campaign's folder of pictures stands. */
export interface PictureStatus {
  folder: string
  /** How many pictures are neither in the folder nor on this computer. */
  missing: number
  /** Why the folder could not be given the pictures that it lacks. */
  problem: string | null
  /** Files that came in with no window open, which the window should make previews of. */
  withoutPreview: string[]
}

export const PICTURE_CALLS = {
  /** Keeps the bytes, for the campaign with this key. The window then commits a record of them. */
  'pictures:store': call(
    z.object({ key: idSchema, name: z.string().max(PICTURE_LIMITS.nameLength), base64: z.string() }),
  ).returns<StoredPicture>(),
  'pictures:status': call(z.null()).returns<PictureStatus>(),
  /** Deletes from the folder what no record names, given the files whose records have just gone. Answers how much. */
  'pictures:tidy': call(z.array(pictureFileSchema)).returns<{ count: number; bytes: number }>(),
}

export interface PictureNews {
  'pictures:status': PictureStatus
  /** Only a window can decode a picture. It answers with `pdf:scaled`. */
  'pdf:scale': { ticket: number; source: string; most: Size }
}
