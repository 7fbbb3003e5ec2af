import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { newEncounter } from '@shared/campaign/encounter'
import { newNote } from '@shared/campaign/note'
import type { CampaignRecord, Kind } from '@shared/campaign/records'
import { fieldOf } from '@shared/merge/record'
import { newContest } from '@shared/party/contests'
import { choiceOf } from '@shared/rules/score-tests'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { FUZZ, FUZZ_TIMEOUT } from '../../shared/campaign/file/damage'
import { computers, edit, linesOf, questionsOf, recordsOf } from './computers'
import { npc, type Rig } from './rig'

const CAST: CampaignRecord[] = [
  npc('Ana'),
  npc('Bo'),
  newNote('ford'),
  newEncounter('raid'),
  { kind: 'relation', id: 'tie', fromId: 'ana', toId: 'bo', label: '', reverseLabel: '', secret: false },
  {
    kind: 'pin',
    id: 'cove',
    file: `${'0'.repeat(64)}.png`,
    x: 0,
    y: 0,
    name: '',
    targetId: null,
    revealed: false,
  },
  { kind: 'countdown', id: 'doom', name: '', segments: 6, filled: 0 },
  { kind: 'event', id: 'dawn', name: '', at: 0 },
  newContest('chase', { characterId: 'bo', score: choiceOf(['Athletics']) }),
]
/** The fields that are edited, where there is more than a name. */
const FIELDS: Partial<Record<Kind, string[]>> = {
  character: ['notes', 'description'],
  note: ['body', 'folder'],
  encounter: ['notes', 'map'],
  relation: ['label', 'reverseLabel'],
}
const mapOf = (name: string) => ({
  zones: [{ id: 'zone', name, cover: 0, revealed: true, shape: null }],
  borders: [],
  pictureId: null,
})
const marksIn = (value: unknown) => JSON.stringify(value).match(/<\d+>/g) ?? []
/** Few enough for edits to clash. */
const subjects = fc.noBias(
  fc.shuffledSubarray(
    CAST.map(({ id }) => id),
    { minLength: 3, maxLength: 3 },
  ),
)
const ACTS = ['edit', 'edit', 'edit', 'edit', 'send', 'send', 'send', 'copy', 'delete', 'restart'] as const

const steps = fc.array(
  fc.noBias(
    fc.record({
      act: fc.constantFrom(...ACTS),
      at: fc.nat(2),
      onward: fc.integer({ min: 1, max: 2 }),
      subject: fc.nat(2),
      place: fc.nat(1),
    }),
  ),
  { minLength: 15, maxLength: 30 },
)

async function send(from: Rig, to: Rig, path = to.file) {
  await from.desk.flush()
  writeFileSync(path, from.text)
  await to.desk.flush()
  // A file that is merely out of date is asked about.
  await to.call['campaign:overwrite'](null)
}

test(
  'Y6: three computers end up equal, and each edit is there, was knowingly replaced, or is asked about',
  FUZZ_TIMEOUT,
  async () => {
    await fc.assert(
      fc.asyncProperty(subjects, steps, async (ids, played) => {
        const rigs = await computers(3, CAST)
        /** The edits that nobody has replaced while looking at them. */
        const standing = new Set<string>()
        const deleted = new Set<string>()
        for (const [index, { act, at, onward, subject, place }] of played.entries()) {
          const [rig, other] = [rigs[at]!, rigs[(at + onward) % 3]!]
          const id = ids[subject]!
          const record = linesOf(rig).find(id)
          if (act === 'send') await send(rig, other)
          if (act === 'copy') await send(rig, other, join(other.campaigns, `Saga (${index}).tarafore`))
          if (act === 'restart') await rig.restart()
          if (act === 'edit' && record) {
            const field = FIELDS[record.kind]?.[place] ?? 'name'
            for (const mark of marksIn(fieldOf(record, field))) standing.delete(mark)
            standing.add(`<${index}>`)
            await edit(rig, id, { [field]: field === 'map' ? mapOf(`<${index}>`) : `<${index}>` })
          }
          if (act === 'delete' && record) {
            for (const mark of marksIn(record)) standing.delete(mark)
            deleted.add(id)
            await rig.remove(id)
          }
        }
        for (let at = 0; at < 9; at++) await send(rigs[at % 3]!, rigs[(at + 1) % 3]!)

        const [first, ...others] = rigs as [Rig, ...Rig[]]
        for (const rig of others) expect(recordsOf(rig)).toEqual(recordsOf(first))
        const text = JSON.stringify(recordsOf(first))
        expect([...standing].filter((mark) => !text.includes(mark))).toEqual([])
        const isAsked = (id: string) => questionsOf(first).some(({ drops }) => drops.includes(id))
        expect(ids.filter((id) => !linesOf(first).byId.has(id) && !deleted.has(id))).toEqual([])
        expect([...deleted].filter((id) => linesOf(first).byId.has(id) && !isAsked(id))).toEqual([])
        await Promise.all(rigs.map((rig) => rig.desk.close()))
      }),
      { ...FUZZ, numRuns: Math.ceil(FUZZ.numRuns / 20), endOnFailure: true },
    )
  },
)
