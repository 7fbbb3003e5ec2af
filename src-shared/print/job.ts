import { z } from 'zod'
import { idSchema } from '../limits'
import { allowedSchema } from '../player/display'

const idsSchema = z.array(idSchema)

const printSubjectSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('sheets'), characterIds: idsSchema }),
  z.object({ type: z.literal('cards'), characterIds: idsSchema }),
  z.object({ type: z.literal('blank') }),
  z.object({ type: z.literal('encounter'), encounterId: idSchema }),
  z.object({ type: z.literal('reference') }),
  z.object({
    type: z.literal('pack'),
    noteIds: idsSchema,
    encounterIds: idsSchema,
    withoutCast: z.boolean().optional(),
  }),
])
export type PrintSubject = z.infer<typeof printSubjectSchema>

export const printJobSchema = z.object({
  subject: printSubjectSchema,
  paper: z.enum(['a4', 'letter']),
  edition: z.enum(['gm', 'player']),
  allowed: allowedSchema,
})
export type PrintJob = z.infer<typeof printJobSchema>
export type Edition = PrintJob['edition']

/** A preview must be quick, so it scales only so many pictures from their originals. */
export const PREVIEWED_PICTURES = 4
