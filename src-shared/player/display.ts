import { z } from 'zod'
import { idSchema } from '../limits'

/** Words of secret names that the GM has said may pass the gate. */
export const allowedSchema = z.array(z.string()).optional()

/** What the GM has chosen to put on the players' screen. */
export const displaySchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('blank') }),
  z.object({ type: z.literal('fight'), encounterId: idSchema }),
  z.object({ type: z.literal('contest'), contestId: idSchema }),
  z.object({ type: z.literal('portrait'), characterId: idSchema, allowed: allowedSchema }),
  z.object({ type: z.literal('handout'), noteId: idSchema, allowed: allowedSchema }),
])
export type Display = z.infer<typeof displaySchema>
