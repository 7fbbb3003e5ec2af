import { z } from 'zod'
import { idSchema, listOf, nameSchema, textSchema } from '../limits'
import { eruptedAsSchema } from '../rules/erupted-as'
import type { Being } from '../rules/kaiju'
import { newSheet, sheetSchema } from '../rules/sheet'
import { newVitals, vitalsSchema } from '../rules/vitals'

export const characterSchema = z.object({
  kind: z.literal('character'),
  id: idSchema,
  ...sheetSchema.shape,
  portraitId: idSchema.nullable(),
  tags: listOf(nameSchema),
  /** What players may see. */
  description: textSchema,
  /** The GM's own. */
  notes: textSchema,
  /** What they carry, one thing on a line. */
  gear: textSchema.default(''),
  /** The name of whoever plays them. */
  player: nameSchema.default(''),
  /** The players do not know that they exist. */
  secret: z.boolean(),
  /** What the players call them; empty where they know the name. */
  alias: nameSchema,
  /** The players have met them, so hiding them in a fight does not make them secret. */
  known: z.boolean().default(false),
  eruptedAs: eruptedAsSchema.nullable().default(null),
  /** What sets a kaiju off. The GM's own. */
  trigger: nameSchema.default(''),
  vitals: vitalsSchema,
  /** A fingerprint of it as it last came from a Markdown file, by which the next import knows of edits made here. */
  imported: z.int().optional(),
})
export type Character = z.infer<typeof characterSchema>

export function newCharacter(id: string, fields: Partial<Character> = {}): Character {
  const blank = {
    portraitId: null,
    tags: [],
    description: '',
    notes: '',
    gear: '',
    player: '',
    secret: false,
    alias: '',
    known: false,
    eruptedAs: null,
    trigger: '',
    vitals: newVitals(),
  }
  // Adding fields to a spread copy is four times slower, which shows in an import of thousands.
  return Object.assign(newSheet(), blank, fields, { kind: 'character' as const, id })
}

/** A character as the rules take it. On a draft, the rules' changes to `vitals` land in the character. */
export function beingOf(character: Character): Being {
  return { sheet: character, vitals: character.vitals, standsApart: true }
}

/** Whether their name is kept from the players. */
export const hasSecretName = ({ secret, alias }: Pick<Character, 'secret' | 'alias'>): boolean =>
  secret || alias.trim() !== ''

/** Of both forms. */
export const portraitIdsOf = ({ portraitId, eruptedAs }: Character): string[] =>
  [portraitId ?? [], eruptedAs?.portraitId ?? []].flat()
