import { z } from 'zod'
import { listOf, nameSchema } from '../limits'
import { armorSchema, weaponSchema } from './sheet'

/** The weapons and armors that can be taken by name. */
export const stockSchema = z.object({
  weapons: listOf(weaponSchema),
  armors: listOf(z.object({ name: nameSchema, ...armorSchema.shape })),
})
export type Stock = z.infer<typeof stockSchema>
