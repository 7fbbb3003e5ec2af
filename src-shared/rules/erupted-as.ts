import { z } from 'zod'
import { idSchema, nameSchema } from '../limits'

/** What a kaiju is called and looks like once it has erupted. */
export const eruptedAsSchema = z.object({
  name: nameSchema,
  portraitId: idSchema.nullable(),
  /** The players do not know who it is. */
  secret: z.boolean(),
})
export type EruptedAs = z.infer<typeof eruptedAsSchema>

export const NAMELESS: EruptedAs = { name: '', portraitId: null, secret: false }

/** What the players call one that has no name, and may not go by its small form's. */
export const UNKNOWN_KAIJU = 'A kaiju'

/** Whether the erupted form goes by something other than the small form's name and face. */
export const hasOwnLook = (form: EruptedAs | null): boolean =>
  form !== null && (form.secret || form.name.trim() !== '')
