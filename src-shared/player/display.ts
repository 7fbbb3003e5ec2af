import { z } from 'zod'
import { idSchema } from '../limits'

/** What the GM has chosen to put on the players' screen. */
export const displaySchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('blank') }),
  z.object({ type: z.literal('fight'), encounterId: idSchema }),
  z.object({ type: z.literal('portrait'), characterId: idSchema }),
  z.object({ type: z.literal('handout'), noteId: idSchema }),
])
export type Display = z.infer<typeof displaySchema>
