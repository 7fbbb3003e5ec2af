import type { Character } from '@shared/campaign/character'
import { newSettings } from '@shared/campaign/records'
import { carriesEverything, FORMAT_IDS } from '@shared/exchange/formats'
import { lossesIn } from '@shared/exchange/losses'
import { writeExportFile } from '@shared/exchange/write-export'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anyCharacter, FUZZ_RUNS, FUZZ_SEED } from './any-character'
import { readFile } from './reading'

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
