import { readdirSync, readFileSync } from 'node:fs'
import { writeText } from '@shared/exchange/text/write-text'
import { describe, expect, test } from 'vitest'
import { read } from './reading'

const TYPED = new URL('../../fixtures/exchange/typed/', import.meta.url)
const typed = (name: string) => read(readFileSync(new URL(name, TYPED)))

test.each(readdirSync(TYPED).filter((name) => name !== 'two-bad-cells.csv'))(
  '%s gives the clean characters',
  (name) => {
    const { characters, problems } = typed(name)
    expect(problems).toEqual([])
    expect(characters).toEqual(typed('clean.txt').characters)
    expect(characters[0]!.traits.Prowess.specialties.map(({ offset }) => offset)).toEqual([-2, 1])
  },
)

test('the app writes a block in this order and spelling', () => {
  const block = `Captain Imre
Prowess 14 (Reaction 12, Axes 15 (Hatchets 17))
Strength 12 (Toughness 13)
Athletics 10
Awareness 11
Willpower 13
Rogue 7
Skills: Sailing 14, Firearms 9 (Pistols 11), "Area 51 Lore" 4
Weapons: Axe STR+4 using Axes; "Mark 2" 13/14 point-impact ranged shots 6 reload hand using Pistols
Armor: 2 body, 0 head
Speed: 1
Role: player
Initiative: awareness
Powers: Giant Size; Tide Call (cost 2): "Floods a street; slowly."
Primal: 4
Karma: 2
Erupted Prowess 11
Erupted Strength 38 (Toughness 41)
Erupted Athletics 10
Erupted Awareness 11
Erupted Willpower 13
Erupted Rogue 7
Erupted Weapons: Tail STR+2 long
Erupted Armor: 3 body, 3 head
Tags: harbour, "act 2"
Description:
> Salt in her hair.
Notes:
>   Owes the guild.${' '}
>
> Strength 3
`
  const { characters, warnings } = read(block)
  expect(warnings).toEqual([])
  expect(writeText(characters)).toBe(block)
  expect(characters[0]).toMatchObject({ nature: 'kaiju', notes: '  Owes the guild. \n\nStrength 3' })
})

describe('read without a warning', () => {
  const BO = 'Bo | Prowess 15 (Swords 16) | Strength 13'
  test.each([
    ['Bo\nPRO 15 (Swords +1) STR 13', BO],
    ['Bo\nPRO15, Swords+1 / STR13', BO],
    ['Bo\rProwess = 15\rSwords +1\rStrength = 13', BO],
    ['Bo\nProwess - 15 (Swords - 16)\nStrength – 13.', BO],
    ['Bo\nProwess(Swords): 16\nProwess (PRO): 15\nStr. 13', BO],
    ['Bo\nProwess Very Good (15), Swords +1\nStrength: 13 (Professional)', BO],
    ['Bo\nProwess ..... 15 [Swords 16]\nStrength：１３', BO],
    ['Bo\nTraits: pro 15 (Swords 16) | str 13', BO],
    ['## Bo\n\n1. **Prowess**: 15 (*Swords* 16)\n2. __Strength:__ 13\n\n---', BO],
    ['Bo\n===\nProwess 15 (Swords 16)\nStrength 13', BO],
    ['Name: Bo\nProwess: 15 (Swords 16)\nStrength: 13', BO],
    ['Name\tBo\nProwess\t15 (Swords 16)\nStrength\t13', BO],
    ['[b]Bo[/b]\n[*][b]Prowess:[/b] 15 (Swords 16)\n[*]Strength 13', BO],
    ['> Bo:\n> Prowess 15 (Swords 16)\n> Strength 13', BO],
    ['```\nBo\vProwess 15 (Swords 16)\vStrength 13\n```\n', BO],
    ['Bo\n| PRO | STR |\n|---|---|\n| 15 | 13 |\nProwess(Swords) 16', BO],
    [
      'Bo\nSkills:\n- Riding 13\n- First Aid: 7\nWeapons\n- Club STR+1\nSpeed 2',
      'Bo | Skills: Riding 13, First Aid 7 | Weapons: Club STR+1 | Speed: 2',
    ],
    ['Bo\nSkills: Riding 13,\n  Herb Lore 7', 'Bo | Skills: Riding 13, Herb Lore 7'],
    ['Bo\nPRO 12, Armor 3, Speed 1', 'Bo | Prowess 12 | Armor: 3 body, 0 head | Speed: 1'],
    [
      'Bo\nSTR 12; Armour: head 1, body 3. Tags: a; b',
      'Bo | Strength 12 | Armor: 3 body, 1 head | Tags: a, b',
    ],
    ['Bo\nArmor: 3/1\nWeapons: none\nRole: PC', 'Bo | Armor: 3 body, 1 head | Role: player'],
    [
      'Bo\nArmor: leather\nWeapons: a sword, Club STR+1',
      'Bo | Weapons: Sword STR+5; Club STR+1 | Armor: 2 body, 0 head',
    ],
    ['Bo\nSTR 9\nSwords 3\nPrimal Lore 12', 'Bo | Strength 9 | Skills: Swords 3, Primal Lore 12'],
    ['Bo\nPrimal: 2, Celestial: 3', 'Bo | Primal: 2 | Celestial: 3'],
    [
      'Bo\nPowers: Flight, Roar (2 Primal): loud, very loud; Bite',
      'Bo | Powers: Flight; Roar (cost 2): "loud, very loud"; Bite',
    ],
    [
      'Bo\nNotes: Owes 3\n> and more\nDescription:\nTall.\nScarred 2',
      'Bo | Description: | > Tall. | > Scarred 2 | Notes: | > Owes 3 | > and more',
    ],
    [
      'Bo\nErupted form:\nSTR 38\nWeapons: Tail STR+2',
      'Bo | Erupted Strength 38 | Erupted Weapons: Tail STR+2',
    ],
    ['Bo\nSTR 12\n\nRogue Trader\nPRO 11', 'Bo | Strength 12 || "Rogue Trader" | Prowess 11'],
    ['Name: Bo\nSTR 12\nName: Al\nSTR 11', 'Bo | Strength 12 || Al | Strength 11'],
    ['Will\nWill 13', '"Will" | Willpower 13'],
    ['“3 Fingers”\nSTR 12', '"3 Fingers" | Strength 12'],
  ])('%j', (text, brief) => expect(read(text)).toMatchObject({ brief, warnings: [], problems: [] }))

  test.each([
    ['Powers: giant size\nStrength 35', 'kaiju', 'permanent'],
    ['Powers: Giant Size\nErupted Strength 35', 'kaiju', 'transformed'],
    ['Primal: 4', 'kaiju', 'transformed'],
    ['Celestial: 6', 'celestial', 'transformed'],
    ['Primal: 4\nNature: human', 'human', 'transformed'],
  ])('%j implies a nature', (lines, nature, manifestation) => {
    expect(read(`Bo\n${lines}`)).toMatchObject({ characters: [{ nature, manifestation }], warnings: [] })
  })

  test('an erupted form keeps the traits that it does not mention', () => {
    const { erupted } = read('Bo\nWillpower 14\nErupted Strength 38').characters[0]!
    expect(erupted?.traits).toMatchObject({ Willpower: { score: 14 }, Strength: { score: 38 } })
  })
})

describe('read with a warning that names the line', () => {
  test.each([
    ['Bo\nSwords +3', 'Bo | Prowess 10 (Swords 13)', /^Line 2: No trait stands before/],
    ['Bo\nROG 9\nToughness +2', 'Bo | Rogue 9 (Toughness 11)', /^Line 3: .*Strength\(Toughness\)/],
    [
      'Bo\nSTR 12\nLives at number 12',
      'Bo | Strength 12 | Notes: | > Lives at number 12',
      /^Line 3: .*kept in the notes/,
    ],
    ['Bo\nSTR 9\nAge: 34', 'Bo | Strength 9 | Notes: | > Age: 34', /^Line 3: .*kept in the notes/],
    [
      'Bo\nSTR 9\nStrength is his pride',
      'Bo | Strength 9 | Notes: | > Strength is his pride',
      /^Line 3: .*kept in the notes/,
    ],
    ['Bo\nRole: innkeeper', 'Bo | Notes: | > Role: innkeeper', /^Line 2: Role is one of/],
    ['Bo\nArmor: rags', 'Bo | Notes: | > Armor: rags', /^Line 2: .*not in the armory/],
    [
      'Bo\nSkills: Riding 13, Gossip',
      'Bo | Skills: Riding 13 | Notes: | > Skill: Gossip',
      /^Line 2: .*no score/,
    ],
    ['Bo\nSkills: Area 51 Lore 4', 'Bo | Skills: Area 51, Lore 4', /^Line 2: No comma/],
    ['Bo\nArmor:\nSmithing 16', 'Bo | Armor: 16 body, 0 head', /^Line 3: .*part of Armor/],
    ['Bo\nPRO 9\nStrenght 13', 'Bo | Prowess 9 | Skills: Strenght 13', /Is it Strength/],
    ['Bo\nWeapons: Spoon', 'Bo | Weapons: Spoon STR+0', /^Line 2: .*not in the armory/],
    ['Bo\nWeapons: Colt 45', 'Bo | Weapons: Colt 45/45', /part of its name/],
    [
      'Bo\nWeapons: Axe STR+4 (rusty)',
      'Bo | Weapons: Axe STR+4 | Notes: | > Axe STR+4 (rusty)',
      /“rusty” is neither/,
    ],
    ['Bo\nWeapons: Axe STR+4 using Axes', 'Bo | Weapons: Axe STR+4 using Axes', /attacks with Prowess/],
    [
      'Bo\nPRO 12\n\nSTR 13\n\nATH 9',
      'Bo | Prowess 12 | Strength 13 | Athletics 9',
      /^Line 4: No name follows/,
    ],
    [
      'Bo\nSTR 12\n\nRogue 2\nPRO 11',
      'Bo | Strength 12 || "Rogue 2" | Prowess 11',
      /^Line 4: The first line/,
    ],
    ['# Chapter two\n## Bo\nSTR 12', 'Bo | Strength 12', /^Line 1: .*left out/],
    [
      'Bo\nSTR 12\n\nHe keeps the toll gate.',
      'Bo | Strength 12 | Notes: | > He keeps the toll gate.',
      /^Line 4: /,
    ],
    ['Bo PRO 12\nSTR 9', '"Bo PRO 12" | Strength 9', /^Line 1: .*not read/],
    ['Al\n\nBo\nSTR 9', 'Bo | Strength 9', /^Line 1: .*left out/],
  ])('%j', (text, brief, warning) => {
    expect(read(text)).toMatchObject({ brief, warnings: [expect.stringMatching(warning)], problems: [] })
  })
})

test.each([
  ['Strength 13.5', /^Line 2: “13.5” is not a whole number/],
  ['Strength 13,5', /^Line 2: /],
  ['Strength: high', /^Line 2: “high” is not a score/],
  ['Strength 12-14', /^Line 2: /],
  ['Strength +2', /^Line 2: .*not an offset/],
  ['STR 12\nAl\nSTR 11', /^Line 4: Strength is given twice/],
  ['Prowess 15 (Swords 16', /^Line 2: .*never closed/],
  ['Weapons: Axe STR+2d6', /^Line 2: /],
  ['Weapons: Axe STR+4 Knife 10', /^Line 2: /],
  ['Armor: 3 body, 1 head, 2', /^Line 2: .*not clear/],
  ['Speed: -1', /^Line 2: Speed is a whole number from 0/],
])('%j keeps its character out, and no other', (lines, problem) => {
  expect(read(`Bo\n${lines}\n\nCy\nSTR 9`)).toMatchObject({
    brief: 'Cy | Strength 9',
    problems: [expect.stringMatching(problem)],
  })
})

test('a terminal’s colour codes are read as nothing', () => {
  const { brief, warnings } = read(
    'Imre\nProwess 14\n\x1b[1;32mSkills:\x1b[0m Sailing \x1b[1m14\x1b[m\n> Wears \x1b[31mred.',
  )
  expect([brief, warnings]).toEqual([
    read('Imre\nProwess 14\nSkills: Sailing 14\n> Wears \x1b[31mred.').brief,
    [],
  ])
})

test.each([
  ['Description: Tall. Notes: the traitor', 'Tall.', 'the traitor', []],
  ['Description: Tall. GM’s note: she is "the Viper"', 'Tall.', 'she is "the Viper"', []],
  ['Description:\nTall. Notes: the traitor', 'Tall.', 'the traitor', []],
  ['Description: Hoards field notes: maps.', 'Hoards field notes: maps.', '', []],
  ['Description: Tall.\nProwess 12\n> the traitor', 'Tall.', 'the traitor', []],
  ['Description: Tall.\nArmor: 2\n> the traitor', 'Tall.', 'the traitor', []],
  ['Description:\nTall.\n> And grim.', 'Tall.\nAnd grim.', '', []],
  [
    'Description:\nTall.\nSecret: a spy',
    'Tall.',
    'Secret: a spy',
    [expect.stringContaining('for the GM alone')],
  ],
])('the GM’s words do not slip into a description: %j', (lines, description, notes, expected) => {
  const { characters, warnings } = read(`Imre\nStrength 11\n${lines}`)
  expect([characters[0], warnings]).toMatchObject([{ description, notes }, expected])
})

test('a small fixed Wound after a Strength rating is doubted', () => {
  expect(read('Hal\nWeapons: Mace STR+3/5; Axe STR+3/+5; Pick STR+1/14').warnings).toEqual([
    expect.stringMatching(/Mace.* has a fixed Wound of 5/),
  ])
})

test('a power’s text keeps its own commas', () => {
  const [character] = read('Al\nSTR 9\nPowers: 火炎: 炎を吐く、石も焼く, twice').characters
  expect(character!.powers).toEqual([{ name: '火炎', cost: 0, text: '炎を吐く、石も焼く, twice' }])
})
