import { newCharacter } from '@shared/campaign/character'
import { newSettings } from '@shared/campaign/records'
import { FORMAT_IDS } from '@shared/exchange/formats'
import { writeExportFile } from '@shared/exchange/write-export'
import { expect, test } from 'vitest'
import { readFile } from './reading'

const FOR_THE_GM = [expect.stringContaining('for the GM alone')]

test.each([
  'Imre\nStrength 11\nDescription:\n> Tall.\n> Secret: the traitor\n> He meets them at dusk.',
  'Imre\nStrength 11\nDescription:\n> Tall. GM: the traitor\n> He meets them at dusk.',
  'Imre\nStrength 11\nDescription:\n> Tall.\n>\n> > [!secret] the traitor\n> > at dusk',
  'Imre\nStrength 11\nDescription:\n> Tall.\n> - GM only - the traitor\n> - at dusk',
  '---\nname: Imre\nstrength: 11\ndescription: |\n  Tall.\n  Secret: the traitor\n  at dusk\n---\n',
  'Name,Strength,Description\nImre,11,"Tall. Secret: the traitor, at dusk"',
  'Name,Strength,Description\nImre,11,"Tall.\nGM only\nthe traitor\nat dusk"',
  'Name\tStrength\tDescription\nImre\t11\tTall. (Spoiler) the traitor at dusk',
])('the GM’s words in a quoted line or a cell go to the notes: %j', async (text) => {
  const { characters, warnings } = await readFile(text)
  expect(characters).toMatchObject([
    { description: 'Tall.', notes: expect.stringMatching(/traitor[^]*dusk/) },
  ])
  expect(warnings).toEqual(FOR_THE_GM)
})

const DESCRIPTIONS = [
  'Her motto is “Truth: at any price”.',
  'Tall.\n\nSecret: [b]none[/b]',
  'Secret',
  'A %%hidden%% scar. Notes: x',
  '"a\\nb"',
]

test.each(FORMAT_IDS)(
  'descriptions with such words, gear and players come back equal from %s',
  async (format) => {
    const own = DESCRIPTIONS.map((description) => ({
      description,
      notes: 'Secret: a spy',
      player: 'Sam O’Neil, Jr.',
      gear: 'Rope (50 ft)\n[[The Bell]]\nBread, stale\nSecret: a map\n6" nail',
    }))
    const characters = own.map((fields, place) => newCharacter(`c${place}`, { name: 'Imre', ...fields }))
    const back = await readFile(
      await writeExportFile({ characters, portraits: [], others: [newSettings('Any')] }, format),
    )
    expect(back).toMatchObject({ characters: own, warnings: [] })
  },
)

test.each([
  [
    'Gear: Rope (50 ft, silk), [[Bell, cracked]]; 1,200 crowns',
    'Rope (50 ft, silk)\n[[Bell, cracked]]\n1,200 crowns',
    [],
  ],
  ['Equipment:\n- Lantern\n- 3 torches', 'Lantern\n3 torches', []],
  ['Gear: Sword', 'Sword', [expect.stringContaining('under Weapons or Armor')]],
  ['Gear: Ring (GM: cursed), of the Viper', 'Ring', FOR_THE_GM],
])('typed gear is a list: %j', async (lines, gear, warnings) => {
  expect(await readFile(`Imre\nStrength 11\nPlayer: Sam\n${lines}`)).toMatchObject({
    characters: [{ gear, player: 'Sam' }],
    warnings,
  })
})

test.each(['Average giant', 'Giant IV'])(
  'the level %s, copied from a printed sheet, is no part of the score',
  async (level) => {
    expect(await readFile(`Imre\nStrength: ${level} (35)\nPowers: Giant Size`)).toMatchObject({
      characters: [{ traits: { Strength: { score: 35, specialties: [] } }, notes: '' }],
      warnings: [],
    })
  },
)
