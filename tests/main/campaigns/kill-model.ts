import { createHash } from 'node:crypto'
import { lineOf } from '@shared/campaign/file/format'
import { newNote, noteSchema, type Note } from '@shared/campaign/note'
import type { Change } from '@shared/campaign/records'

const WINDOW = 40

const note = (n: number) => newNote(`note ${n}`, { body: `${n} é龍 `.repeat(2000) })
const counter = (n: number) => newNote('counter', { name: String(n) })

/** The nth change adds a note, deletes an old one and counts itself, so the notes tell exactly which were made. */
export const nthChange = (n: number): Change => ({
  put: [note(n), counter(n)],
  remove: [`note ${n - WINDOW}`],
})

export function notesAfter(n: number): Note[] {
  const kept = Array.from({ length: Math.min(n, WINDOW) }, (_, back) => note(n - back))
  return n === 0 ? [] : [counter(n), ...kept]
}

export function summarise(notes: readonly Note[]) {
  // Reading a file puts each record's fields in the schema's order.
  const lines = notes.map((each) => lineOf(noteSchema.parse(each)))
  const digest = createHash('sha256').update(lines.sort().join()).digest('hex')
  return { n: Number(notes.find(({ id }) => id === 'counter')?.name ?? 0), digest }
}
