import { z } from 'zod'
import { stockSchema } from '../rules/armoury'

/** A campaign has this record only once the GM has edited the standard armoury. */
export const armourySchema = z.object({
  kind: z.literal('armoury'),
  id: z.literal('armoury'),
  ...stockSchema.shape,
})
export type Armoury = z.infer<typeof armourySchema>
