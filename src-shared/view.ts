import { z } from 'zod'
import { idSchema } from './limits'

/** Where the GM is. It is remembered for each campaign, on this machine. */
export const viewSchema = z.object({
  screen: z.union([
    z.enum(['characters', 'encounters', 'table', 'notes', 'settings']),
    // As an earlier version stored it.
    z.literal('party').transform(() => 'table' as const),
  ]),
  characterId: idSchema.nullable(),
  encounterId: idSchema.nullable(),
  noteId: idSchema.nullable(),
})
export type View = z.infer<typeof viewSchema>
