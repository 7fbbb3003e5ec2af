import { z } from 'zod'
import { idSchema, listOf, nameSchema, textSchema } from '../limits'
import { sheetSchema } from '../rules/sheet'

export const GENRES = ['fantasy', 'western', 'modern', 'kaiju'] as const
export type Genre = (typeof GENRES)[number]

export const GENRE_NAMES: Record<Genre, string> = {
  fantasy: 'Fantasy',
  western: 'Western',
  modern: 'Modern',
  kaiju: 'Kaiju',
}

/** A pattern for quick NPCs. */
export const archetypeSchema = z.object({
  kind: z.literal('archetype'),
  id: idSchema,
  name: nameSchema,
  genre: z.enum(GENRES),
  sheet: sheetSchema,
  tags: listOf(nameSchema),
  description: textSchema,
})
export type Archetype = z.infer<typeof archetypeSchema>
