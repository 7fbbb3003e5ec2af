import { z } from 'zod'
import { idSchema, nameSchema, textSchema } from '../limits'

/** One evening of play. Which of its scenes are played is in its plan's text. */
export const nightSchema = z.object({
  kind: z.literal('night'),
  id: idSchema,
  name: nameSchema,
  /** The game-night note that it was started from. */
  planId: idSchema.nullable(),
  /** Milliseconds, by the computer's clock. */
  startedAt: z.int().min(0),
  /** Null until it has ended. */
  recaps: z.object({ gmId: idSchema, playersId: idSchema }).nullable(),
})
export type Night = z.infer<typeof nightSchema>

/** Each line is a record, so that two computers' lines merge and a gesture costs the same in a journal of any length. */
export const journalLineSchema = z.object({
  kind: z.literal('journal'),
  id: idSchema,
  /** Null between nights. The next night to start takes those lines. */
  nightId: idSchema.nullable(),
  /** Milliseconds, by the computer's clock. It orders the lines. */
  writtenAt: z.int().min(0),
  /** By the campaign's clock. */
  at: z.int().min(0),
  about: z.enum(['jotting', 'roll', 'fight', 'event', 'award', 'npc', 'met', 'reveal', 'secret']),
  /** With `[[links]]`. A jotting and a secret are Markdown, and the rest plain text. */
  text: textSchema,
  /** Whether the players' recap has it. */
  shared: z.boolean(),
  /** What the players read in place of `text`, where that says too much. */
  playersText: textSchema.nullable(),
  /** The character, note, relation or pin that it made known. */
  subjectId: idSchema.nullable(),
})
export type JournalLine = z.infer<typeof journalLineSchema>
