import { z } from 'zod'
import { idSchema, nameSchema } from '../limits'
import { pictureFileSchema } from './picture'

const shareSchema = z.number().min(0).max(1)

/** A named spot on a picture. It belongs to the picture's file, so it is there wherever that picture is shown. */
export const pinSchema = z.object({
  kind: z.literal('pin'),
  id: idSchema,
  file: pictureFileSchema,
  /** In shares of the picture's width and height, from its top left corner. */
  x: shareSchema,
  y: shareSchema,
  /** All that the players read of it. */
  name: nameSchema,
  /** The note, character or encounter that it opens. It is kept when that is deleted, in case it is restored. */
  targetId: idSchema.nullable(),
  revealed: z.boolean(),
})
export type Pin = z.infer<typeof pinSchema>
