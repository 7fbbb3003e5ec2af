import { z } from 'zod'
import { listOf, nameSchema } from '../limits'
import { armorSchema, weaponSchema } from '../rules/sheet'

/** A campaign has this record only once the GM has edited the standard armoury. */
export const armourySchema = z.object({
  kind: z.literal('armoury'),
  id: z.literal('armoury'),
  weapons: listOf(weaponSchema),
  armors: listOf(z.object({ name: nameSchema, ...armorSchema.shape })),
})
export type Armoury = z.infer<typeof armourySchema>
