import { characterSchema } from '@shared/campaign/character'
import { STANDARD_ARMOURY } from '@shared/campaign/standard-armoury'
import { FORMAT_IDS } from '@shared/exchange/formats'
import { readImportFile } from '@shared/exchange/read-file'
import { writeExportFile } from '@shared/exchange/write-export'
import { withTypedScores } from '@shared/notation/typed-scores'
import { readWeapon } from '@shared/notation/typed-weapons'
import { newSheet, sheetSchema, TRAITS, weaponSchema } from '@shared/rules/sheet'
import fc from 'fast-check'
import { unzipSync, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { anyCharacter, FUZZ_RUNS, FUZZ_SEED, PIECES } from './any-character'

const RUNS = { seed: FUZZ_SEED, numRuns: 3 * FUZZ_RUNS }
const PATIENT = { timeout: 60_000 + 100 * FUZZ_RUNS }
const LABELS = [
  ...TRAITS,
  ...'Specialties Skills Weapons Armor Speed Tags Powers Role Primal Notes Other'.split(' '),
]

const soup = fc
  .array(fc.tuple(fc.constantFrom(...PIECES), fc.constantFrom('', ' ', ' 12')), { maxLength: 10 })
  .map((pieces) => pieces.flat().join(''))
const entries = fc.array(fc.tuple(fc.constantFrom(...LABELS), soup), { maxLength: 4 })

/** The input is refused with a reason, or each of its characters is either fit to save or explained. */
async function expectSound(source: string | Uint8Array) {
  const reading = await readImportFile(Buffer.from(source), STANDARD_ARMOURY)
  if ('problem' in reading) return void expect(reading.problem).toMatch(/\w.*\.$/)
  for (const { character } of reading.value.found) expect(characterSchema.parse(character)).toEqual(character)
  for (const { where, message } of reading.value.problems)
    expect(`${where}: ${message}`).toMatch(/^\w.+: .+\.$/s)
}

const damage = fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom(...PIECES)), {
  minLength: 1,
  maxLength: 5,
})

function damaged(bytes: Uint8Array, cuts: [number, number, string][]) {
  return cuts.reduce((whole, [place, length, piece]) => {
    const at = place % whole.length
    return Buffer.concat([whole.subarray(0, at), Buffer.from(piece), whole.subarray(at + length)])
  }, bytes)
}

test('no stat block crashes its reader', PATIENT, async () => {
  const block = entries.map(
    (lines) => `Bo\n${lines.map(([label, text]) => `${label}: ${text}\n${text}`).join('\n')}`,
  )
  await fc.assert(fc.asyncProperty(block, expectSound), RUNS)
})

test('no cell crashes the table reader', PATIENT, async () => {
  const table = entries.map((cells) => {
    const quoted = cells.map(([, text]) => `"${text.replaceAll('"', '""')}"`)
    return `${['Name', ...cells.map(([label]) => label)]}\n${['Bo', ...quoted]}`
  })
  await fc.assert(fc.asyncProperty(table, expectSound), RUNS)
})

test('no bytes, and no damage to an export, crash an import', PATIENT, async () => {
  await fc.assert(fc.asyncProperty(fc.uint8Array({ maxLength: 300 }), expectSound), RUNS)
  const property = fc.asyncProperty(
    anyCharacter,
    fc.constantFrom(...FORMAT_IDS),
    damage,
    async (character, format, cuts) => {
      const written = await writeExportFile({ characters: [character], portraits: [], others: [] }, format)
      await expectSound(damaged(Buffer.from(written), cuts))
    },
  )
  await fc.assert(property, RUNS)
})

test('no damage inside a workbook crashes its reader', PATIENT, async () => {
  const property = fc.asyncProperty(anyCharacter, fc.nat(), damage, async (character, which, cuts) => {
    const parts = unzipSync(
      (await writeExportFile({ characters: [character], portraits: [], others: [] }, 'xlsx')) as Uint8Array,
    )
    const names = Object.keys(parts).filter((name) => name.startsWith('xl/'))
    const name = names[which % names.length]!
    await expectSound(zipSync({ ...parts, [name]: damaged(parts[name]!, cuts) }, { level: 0 }))
  })
  await fc.assert(property, { ...RUNS, numRuns: FUZZ_RUNS })
})

test('whatever is typed on a sheet gives a value that can be saved, or a problem', PATIENT, () => {
  const scoresSchema = sheetSchema.pick({ traits: true, skills: true })
  const property = fc.property(soup, (text) => {
    const checks = [
      [readWeapon(text, STANDARD_ARMOURY), weaponSchema],
      [withTypedScores(newSheet(), text, 'skill'), scoresSchema],
      [withTypedScores(newSheet(), text, 'specialty'), scoresSchema],
    ] as const
    for (const [reading, schema] of checks) {
      if ('problem' in reading) expect(reading.problem).toMatch(/\.$/)
      else expect(schema.parse(reading.value)).toEqual(reading.value)
    }
  })
  fc.assert(property, RUNS)
})
