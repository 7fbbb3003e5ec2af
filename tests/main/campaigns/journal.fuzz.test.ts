import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { decodeJournal, encodeEntry, type Entry } from '../../../src-main/campaigns/journal-entries'
import { damages, FUZZ, FUZZ_TIMEOUT } from '../../shared/campaign/file/damage'
import { npc, opened } from './rig'

const entries = fc
  .array(fc.record({ put: fc.array(fc.string({ unit: 'binary' })), remove: fc.array(fc.string()) }), {
    minLength: 1,
  })
  .map((changes) => changes.map((change, index): Entry => ({ is: 'change', n: index + 1, ...change })))

test('a journal cut anywhere gives every whole line before the cut', FUZZ_TIMEOUT, () => {
  fc.assert(
    fc.property(entries, fc.nat(), (written, cut) => {
      const bytes = Buffer.from(written.map(encodeEntry).join(''))
      const length = cut % (bytes.length + 1)
      const whole = bytes.subarray(0, length + 1).filter((byte) => byte === 10).length
      expect(decodeJournal(bytes.toString('utf8', 0, length))).toEqual({
        entries: written.slice(0, whole),
        hasHoles: false,
      })
    }),
    FUZZ,
  )
})

test('a damaged journal never gives an entry that was not written', FUZZ_TIMEOUT, () => {
  fc.assert(
    fc.property(entries, damages, (written, damage) => {
      const read = decodeJournal(damage(Buffer.from(written.map(encodeEntry).join(''))).toString())
      for (const entry of read.entries) expect(written).toContainEqual(entry)
    }),
    FUZZ,
  )
})

test(
  'no damage to the journal blocks opening, doubles anyone or loses what the file holds',
  FUZZ_TIMEOUT,
  async () => {
    const rig = await opened()
    for (const name of ['Cy', 'Di']) await rig.put(npc(name))
    await rig.desk.flush()
    for (const name of ['Ed', 'Flo']) await rig.put(npc(name))
    await rig.crash()
    const [journal, text, frozen] = [join(rig.home, 'journal'), rig.text, join(rig.folder, 'frozen')]
    cpSync(rig.data, frozen, { recursive: true })

    await fc.assert(
      fc.asyncProperty(damages, async (damage) => {
        rmSync(rig.data, { recursive: true })
        cpSync(frozen, rig.data, { recursive: true })
        writeFileSync(rig.file, text)
        writeFileSync(journal, damage(readFileSync(journal)))
        expect((await rig.launch()).failure).toBeNull()
        const { names } = rig
        await rig.desk.close()
        expect(new Set(names).size).toBe(names.length)
        expect(rig.savedNames).toEqual(expect.arrayContaining(['Ana', 'Bo', 'Cy', 'Di']))
      }),
      { ...FUZZ, numRuns: Math.ceil(FUZZ.numRuns / 10) },
    )
  },
)
