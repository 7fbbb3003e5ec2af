import { newCharacter, type Character } from '@shared/campaign/character'
import { newSettings } from '@shared/campaign/records'
import { carriesEverything, FORMAT_IDS } from '@shared/exchange/formats'
import { lossesIn } from '@shared/exchange/losses'
import { writeText } from '@shared/exchange/text/write-text'
import { writeExportFile } from '@shared/exchange/write-export'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anyCharacter, FUZZ_RUNS, FUZZ_SEED } from './any-character'
import { read, readFile } from './reading'

const party = fc
  .array(anyCharacter, { minLength: 1, maxLength: 2 })
  .map((characters) => characters.map((character, index) => ({ ...character, id: `c${index}` })))

test.each(FORMAT_IDS)(
  'any character comes back unchanged from %s, but for what the export says it cannot carry',
  { timeout: 60_000 + 100 * FUZZ_RUNS },
  async (format) => {
    const property = fc.asyncProperty(party, async (characters) => {
      const back = await readFile(
        await writeExportFile({ characters, portraits: [], others: [newSettings('Any')] }, format),
      )
      expect(back.problems).toEqual([])
      expect(back.format).toBe(format)
      const promised = (character: Character, index: number) => {
        const losses = lossesIn(format, [characters[index]!]).join()
        return {
          ...character,
          ...(carriesEverything(format) ? {} : { id: null }),
          ...(losses.includes('A name') ? { name: null } : {}),
          ...(losses.includes('Control characters') ? { notes: null, description: null } : {}),
        }
      }
      expect(back.characters.map(promised)).toEqual(characters.map(promised))
    })
    await fc.assert(property, { seed: FUZZ_SEED, numRuns: FUZZ_RUNS })
  },
)

test.each(FORMAT_IDS)('a description that must be escaped keeps its first emoji in %s', async (format) => {
  const characters = [newCharacter('a', { name: 'Al', description: '🐉GM' })]
  const file = await writeExportFile({ characters, portraits: [], others: [newSettings('Any')] }, format)
  expect((await readFile(file)).characters[0]!.description).toBe('🐉GM')
})

const BLOCK_LINES = [
  ...['Name:', 'Name: Bob', '**Name:** Bob', '# Bob', 'Bob', 'Bob: PRO 12, STR 13', '---', '```', ''],
  ...['Prowess 15', 'Traits: STR 15', 'PRO STR ATH AWA WIL ROG', '12 13 14 10 10 10', 'Erupted form:'],
  ...['| PRO | STR | ATH |', '|---|---|---|', '| 12 | 13 | 14 |', 'Name,PRO,STR', 'Name\tPRO\tSTR'],
  ...[
    'Skills:',
    'Weapons: Sword',
    '  Swords 16',
    '- Riding 12',
    'Notes:',
    'Description: tall',
    'Secret: yes',
  ],
  ...['[list]', '[/list]', '[spoiler]', '> Name: Bob', '> Prowess 15', 'I hope you like him.'],
]
const blockLike = fc.array(fc.constantFrom(...BLOCK_LINES), { maxLength: 4 }).map((lines) => lines.join('\n'))

test('a description or notes that look like a stat block stay text', () => {
  const property = fc.property(
    fc.array(fc.tuple(blockLike, blockLike), { minLength: 1, maxLength: 2 }),
    (texts) => {
      const characters = texts.map(([description, notes]) =>
        newCharacter('', { name: 'Al', description, notes }),
      )
      const back = read(writeText(characters))
      expect([...back.problems, ...back.warnings]).toEqual([])
      expect(back.characters.map((each) => ({ ...each, id: '' }))).toEqual(characters)
    },
  )
  fc.assert(property, { seed: FUZZ_SEED, numRuns: 3 * FUZZ_RUNS, examples: [[[['Name:', 'Name: Bob']]]] })
})
