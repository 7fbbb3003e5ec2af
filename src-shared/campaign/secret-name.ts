import { z } from 'zod'
import { idSchema, nameSchema } from '../limits'

/** A name that stays a secret although its bearer has been renamed or deleted. Revealing them removes it. */
export const secretNameSchema = z.object({
  kind: z.literal('secret-name'),
  id: idSchema,
  characterId: idSchema,
  name: nameSchema,
  /** What the players called them, for when the character is gone. */
  alias: nameSchema,
  /** An extra's name is often an everyday word, so only the whole of it counts. */
  extra: z.boolean(),
})
export type SecretName = z.infer<typeof secretNameSchema>
