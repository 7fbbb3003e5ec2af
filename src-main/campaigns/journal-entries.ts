import { setAsideSchema } from '@shared/campaign/file/frame'
import { lineageSchema } from '@shared/campaign/file/lineage'
import { stampSchema } from '@shared/campaign/file/stamp'
import { z } from 'zod'
import { hashOf } from '../files/atomic-file'

const hashSchema = z.string().regex(/^[0-9a-f]{64}$/)

const entrySchema = z.discriminatedUnion('is', [
  /** First: the local copy with this hash holds every change up to number `n`. If it has no lineage, `root` names it. */
  z.object({
    is: z.literal('start'),
    n: z.int(),
    hash: hashSchema,
    version: z.int().min(1),
    root: hashSchema.optional(),
  }),
  z.object({
    is: z.literal('change'),
    n: z.int(),
    put: z.array(z.string()),
    remove: z.array(z.string()),
    by: stampSchema.optional(),
    merge: z.object({ lineage: lineageSchema, setAside: z.array(setAsideSchema) }).optional(),
  }),
  /** The campaign file is about to have, or has, this hash, with every change up to `n`. `edits` is a digest of those that it includes. */
  z.object({
    is: z.enum(['writing', 'written']),
    n: z.int(),
    hash: hashSchema,
    edits: z.string().optional(),
  }),
])
export type Entry = z.infer<typeof entrySchema>
export type Start = Extract<Entry, { is: 'start' }>
export type Checkpoint = Extract<Entry, { is: 'writing' | 'written' }>

const SUM_LENGTH = 12
const checksum = (json: string): string => hashOf(json).slice(0, SUM_LENGTH)

export function encodeEntry(entry: Entry): string {
  const json = JSON.stringify(entry)
  return `${checksum(json)} ${json}\n`
}

function decodeEntry(line: string): Entry | undefined {
  const json = line.slice(SUM_LENGTH + 1)
  if (line.slice(0, SUM_LENGTH) !== checksum(json)) return undefined
  try {
    return entrySchema.safeParse(JSON.parse(json)).data
  } catch {
    return undefined
  }
}

/** Every sound entry. A torn last line was never acknowledged; damage before a sound line is a hole. */
export function decodeJournal(text: string): { entries: Entry[]; hasHoles: boolean } {
  const entries: Entry[] = []
  let damaged = false
  let hasHoles = false
  for (let start = 0; start < text.length;) {
    const found = text.indexOf('\n', start)
    const end = found < 0 ? text.length : found
    const entry = end - start > SUM_LENGTH ? decodeEntry(text.slice(start, end)) : undefined
    if (entry) entries.push(entry)
    hasHoles ||= damaged && entry !== undefined
    damaged ||= !entry
    start = end + 1
  }
  return { entries, hasHoles }
}
