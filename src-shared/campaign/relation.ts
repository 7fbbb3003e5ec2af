import { z } from 'zod'
import { idSchema, nameSchema } from '../limits'

/**
 * A tie between two records that have pages, shown on both. It is kept, unseen, when one of them is deleted, so that
 * it is there again if they are restored.
 */
export const relationSchema = z.object({
  kind: z.literal('relation'),
  id: idSchema,
  fromId: idSchema,
  toId: idSchema,
  /** As the page of `fromId` reads it: “member of”. */
  label: nameSchema,
  /** As the page of `toId` reads it: “members”. */
  reverseLabel: nameSchema,
  /** The players do not know of it, even if they know both ends. */
  secret: z.boolean(),
})
export type Relation = z.infer<typeof relationSchema>
