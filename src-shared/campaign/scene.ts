import { z } from 'zod'
import { eventSchema } from '../encounter/events'
import { idSchema } from '../limits'
import { scoreChoiceSchema } from '../rules/score-tests'
import { savedFightSchema } from './saved-fight'
import { oppositionSchema } from './tracks'

const partyRollSchema = z.object({
  type: z.literal('party-roll'),
  /** Tells it from the next roll of the same score. */
  id: idSchema,
  score: scoreChoiceSchema,
  against: oppositionSchema,
})
export type PartyRoll = z.infer<typeof partyRollSchema>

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
  /** What its tests are for; null where the steps say it all, as for first aid. */
  occasion: z
    .discriminatedUnion('type', [
      partyRollSchema,
      z.object({ type: z.literal('contest'), contestId: idSchema }),
    ])
    .nullable()
    .default(null),
})
export type Scene = z.infer<typeof sceneSchema>
