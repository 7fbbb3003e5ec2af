import { z } from 'zod'
import { idSchema, LIMITS, nameSchema } from '../limits'

export const NOTE_CATEGORIES = ['game-night', 'place', 'faction', 'handout', 'recap', 'other'] as const
export type NoteCategory = (typeof NOTE_CATEGORIES)[number]

export const noteSchema = z.object({
  kind: z.literal('note'),
  id: idSchema,
  name: nameSchema,
  category: z.enum(NOTE_CATEGORIES),
  /** Markdown, with `[[links]]`. It is also the one home of the note's tags, aliases and properties. */
  body: z.string().max(LIMITS.noteLength),
  pictureId: idSchema.nullable().default(null),
  /** Its picture, where format 1 stored one inside the file. */
  portraitId: idSchema.nullable(),
  /** `Places/Harbour`, or empty. A folder has no record: it is wherever a note says that it is. */
  folder: z.string().max(LIMITS.folderLength).default(''),
  /** The players have been shown it, or told what it says. */
  known: z.boolean().default(false),
  /** A fingerprint of it as it last came from a Markdown file, by which the next import knows of edits made here. */
  imported: z.int().optional(),
})
export type Note = z.infer<typeof noteSchema>

export function newNote(id: string, fields: Partial<Note> = {}): Note {
  const blank = { name: '', body: '', pictureId: null, portraitId: null, folder: '', known: false }
  return { ...blank, category: 'other', ...fields, kind: 'note', id }
}

/** Any other note is the GM's alone: neither its name nor its text is put before the players. */
export const mayBeShown = ({ category, known }: Note): boolean => category === 'handout' || known
