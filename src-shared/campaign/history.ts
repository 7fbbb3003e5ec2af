import { z } from 'zod'
import { idSchema, textSchema } from '../limits'

/** One line of a character's life. */
export const historyEntrySchema = z.object({
  kind: z.literal('history'),
  id: idSchema,
  characterId: idSchema,
  /** By the campaign's clock. */
  at: z.int().min(0),
  about: z.enum(['fight', 'wound', 'karma', 'score', 'energy', 'other']),
  text: textSchema,
})
export type HistoryEntry = z.infer<typeof historyEntrySchema>
