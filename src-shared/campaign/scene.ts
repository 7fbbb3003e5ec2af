import { z } from 'zod'
import { eventSchema } from '../encounter/events'
import { savedFightSchema } from './saved-fight'

/**
 * The latest roll outside a fight, such as first aid or an eruption's. It is a fight whose first round never begins,
 * so it has no turn order, and its steps wait and are saved as any fight's are.
 */
export const sceneSchema = z.object({
  kind: z.literal('latest-scene'),
  id: z.literal('latest-scene'),
  fight: savedFightSchema,
  /** All that has happened in it. */
  events: z.array(eventSchema),
})
export type Scene = z.infer<typeof sceneSchema>
