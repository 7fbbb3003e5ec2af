import { z } from 'zod'
import { idSchema, nameSchema, textSchema } from '../limits'

export const NOTE_CATEGORIES = ['game-night', 'place', 'faction', 'handout', 'recap', 'other'] as const
export type NoteCategory = (typeof NOTE_CATEGORIES)[number]

/** Only a handout is ever shown to players. */
export const noteSchema = z.object({
  kind: z.literal('note'),
  id: idSchema,
  name: nameSchema,
  category: z.enum(NOTE_CATEGORIES),
  /** Markdown, with `[[links]]`. */
  body: textSchema,
  pictureId: idSchema.nullable().default(null),
  /** Its picture, where format 1 stored one inside the file. */
  portraitId: idSchema.nullable(),
})
export type Note = z.infer<typeof noteSchema>

export function newNote(id: string, fields: Partial<Note> = {}): Note {
  return {
    name: '',
    category: 'other',
    body: '',
    pictureId: null,
    portraitId: null,
    ...fields,
    kind: 'note',
    id,
  }
}
