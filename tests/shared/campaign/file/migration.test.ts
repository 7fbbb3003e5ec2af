import { readFileSync } from 'node:fs'
import { readCampaign } from '@shared/campaign/file/format'
import { ofKind, type Migration } from '@shared/campaign/file/loose-record'
import { toVersion2 } from '@shared/campaign/file/version-2/migrate'
import { STANDARD_ARMOURY } from '@shared/campaign/standard-armoury'
import { readImport } from '@shared/exchange/read-import'
import { afterEach, expect, test, vi } from 'vitest'

vi.mock('@shared/campaign/file/version-2/migrate', { spy: true })
afterEach(() => void vi.mocked(toVersion2).mockReset())

const TEXT = readFileSync('tests/fixtures/format/killed/reopened.tarafore', 'utf8')
const LINES = TEXT.split('\n').map((line) => line.replace(/,$/, ''))
const lineWith = (id: string) => LINES.find((line) => line.match(/"id":"(.*?)"/)?.[1] === id)!
const without = (line: string) => readCampaign(TEXT.replace(line, '')).records

test.each([
  ['ford', /"fighters":\[/, '"fighters":[null,', 'fight'],
  ['ford', /"roster":/, '"rooster":', 'roster'],
  ['bo', /"wounds":\[\]/, '"wounds":7', 'vitals.wounds'],
  ['ana', /"tags":/, '"tags"', 'not valid JSON'],
  ['settings', /"clock":\d+/, '"clock":"noon"', 'clock'],
])(
  'damage to %s in format 1 is set aside as the line it was, and the rest is migrated',
  (id, sound, damage, problem) => {
    const line = lineWith(id).replace(sound, damage)
    const { records, setAside } = readCampaign(TEXT.replace(lineWith(id), line))
    expect(setAside).toEqual([{ line, problem: expect.stringContaining(problem) }])
    expect(records).toEqual(without(lineWith(id)))
  },
)

test('a fight on which a migration throws is set aside, and what the failed attempts changed is forgotten', async () => {
  const real = await vi.importActual<{ toVersion2: Migration }>('@shared/campaign/file/version-2/migrate')
  const expected = without(lineWith('ford'))
  vi.mocked(toVersion2).mockImplementation((records) => {
    // Cy comes after the fight in the file, and is not to blame.
    const cy = records.find(({ id }) => id === 'cy')
    if (!cy || ofKind(records, 'encounter').length === 0) return real.toVersion2(records)
    cy.name = 'Half done'
    throw new Error('No such side.')
  })
  const { records, setAside } = readCampaign(TEXT)
  expect(setAside).toEqual([{ line: lineWith('ford'), problem: expect.stringContaining('No such side.') }])
  expect(records).toEqual(expected)
})

test('a record that a migration spoils is set aside as the line it was', () => {
  const migrated = readCampaign(TEXT).records
  vi.mocked(toVersion2).mockReturnValue(
    migrated.map((record) => (record.id === 'cy' ? { ...record, tags: 7 } : record)),
  )
  const { records, setAside } = readCampaign(TEXT)
  expect(setAside).toEqual([{ line: lineWith('cy'), problem: expect.stringContaining('tags') }])
  expect(records).toEqual(migrated.filter(({ id }) => id !== 'cy'))
})

test('Import and the command line read a format-1 campaign as the app does', () => {
  expect(readImport(TEXT, STANDARD_ARMOURY)).toMatchObject({
    value: { campaign: readCampaign(TEXT).records, warnings: [] },
  })
})
