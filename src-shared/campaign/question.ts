import { z } from 'zod'
import { idSchema } from '../limits'

const versionSchema = z.object({
  /** When it was last changed, in milliseconds since 1970; null where that is not known. */
  at: z.int().nullable(),
  /** Whole records. They are checked against their kinds when they are used. */
  records: z.array(z.looseObject({ kind: z.string(), id: z.string() })),
})

/** Two versions of a record that could not be merged. Its id comes from them, so every computer asks the same one. */
export const questionSchema = z.object({
  kind: z.literal('question'),
  id: idSchema,
  /** The id of the record. Any others in the two versions go with it. */
  about: z.string(),
  /** The version that the campaign took meanwhile. */
  kept: versionSchema,
  other: versionSchema,
  /** The ids of the records that the other version does without. */
  drops: z.array(z.string()),
})
export type Question = z.infer<typeof questionSchema>
