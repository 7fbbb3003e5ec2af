import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { FUZZ, FUZZ_TIMEOUT } from '../../shared/campaign/file/damage'
import { computers, edit, linesOf, questionsOf, recordsOf } from './computers'
import { npc, type Rig } from './rig'

const IDS = ['ana', 'bo', 'cy']
const FIELDS = ['notes', 'description'] as const
const ACTS = ['edit', 'edit', 'edit', 'edit', 'send', 'send', 'send', 'copy', 'delete', 'restart'] as const

const steps = fc.array(
  fc.noBias(
    fc.record({
      act: fc.constantFrom(...ACTS),
      at: fc.nat(2),
      onward: fc.integer({ min: 1, max: 2 }),
      id: fc.constantFrom(...IDS),
      field: fc.constantFrom(...FIELDS),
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
      fc.asyncProperty(steps, async (played) => {
        const rigs = await computers(3, [npc('Ana'), npc('Bo'), npc('Cy')])
        /** The edits that nobody has replaced while looking at them. */
        const standing = new Set<string>()
        const deleted = new Set<string>()
        for (const [index, { act, at, onward, id, field }] of played.entries()) {
          const [rig, other] = [rigs[at]!, rigs[(at + onward) % 3]!]
          const record = linesOf(rig).get('character', id)
          if (act === 'send') await send(rig, other)
          if (act === 'copy') await send(rig, other, join(other.campaigns, `Saga (${index}).tarafore`))
          if (act === 'restart') await rig.restart()
          if (act === 'edit' && record) {
            standing.delete(record[field])
            standing.add(`<${index}>`)
            await edit(rig, id, { [field]: `<${index}>` })
          }
          if (act === 'delete' && record) {
            for (const each of FIELDS) standing.delete(record[each])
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
        expect(IDS.filter((id) => !linesOf(first).byId.has(id) && !deleted.has(id))).toEqual([])
        expect([...deleted].filter((id) => linesOf(first).byId.has(id) && !isAsked(id))).toEqual([])
        await Promise.all(rigs.map((rig) => rig.desk.close()))
      }),
      { ...FUZZ, numRuns: Math.ceil(FUZZ.numRuns / 20), endOnFailure: true },
    )
  },
)
