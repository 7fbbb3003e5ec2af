import { readFileSync } from 'node:fs'
import { newCharacter } from '@shared/campaign/character'
import { STANDARD_ARMOURY } from '@shared/campaign/standard-armoury'
import { lossesIn } from '@shared/exchange/losses'
import { writeExport } from '@shared/exchange/write-export'
import { DEFAULT_RULES } from '@shared/rules/house-rules'
import { profileOf } from '@shared/rules/profile'
import { newWeapon } from '@shared/rules/sheet'
import { describe, expect, test } from 'vitest'
import { read } from './reading'

const fixture = (name: string) =>
  read(readFileSync(new URL(`../../fixtures/exchange/misread/${name}`, import.meta.url)))
const matching = (...patterns: RegExp[]) => patterns.map((pattern): unknown => expect.stringMatching(pattern))

describe('files as people write them', () => {
  test('nested bullets, arrows, armor with a bonus or a weight, and a secret after a description', () => {
    const { brief, warnings } = fixture('nested.txt')
    expect(brief.split(' || ')).toEqual([
      'Sir Aldric Vane | Prowess 15 (Swords 16 (Rapiers 18)) | Strength 13 | Athletics 12 | Awareness 11 | Willpower 12 | Rogue 8 | Weapons: Rapier STR+0/STR+3 point-impact; Knife 10/10 point-impact | Armor: 7 body, 5 head',
      'Lady Corvane | Prowess 15 (Swords 16 (Rapiers 18)) | Strength 11 | Weapons: Rapier STR+0/STR+3 point-impact; Longbow 13/15 | Armor: 4 body, 3 head | Notes: | > Armor: Mail (20 lbs)',
      'Father Ansel | Prowess 8 | Willpower 15 | Description: | > A kindly old priest. | Notes: | > He is really the poisoner, and will betray the party at the bridge.',
    ])
    expect(warnings).toEqual(
      matching(
        /^Line 10: “Knife” keeps/,
        /^Line 11: .*7 body, 5 head/,
        /^Line 16: “Longbow”.*melee/,
        /^Line 17: “20 lbs”/,
        /^Line 25: A blank line ends/,
      ),
    )
  })

  test.each([
    [
      'author-style-chain.txt',
      'Odo Fenn | Prowess 15 (Axes 16 (Hatchets 18))',
      [/“Axes” is read as a specialty/, /“Hatchets” .* of “Axes”/],
    ],
    ['trait-table.md', 'Odo Fenn | Prowess 14 | Strength 12 | Tags: npc', []],
    [
      'remark-after-skill.txt',
      'Odo Fenn | Prowess 12 | Skills: Riding 13, First Aid 7 | Notes: | > First Aid: when sober',
      [/“when sober”/],
    ],
    ['arabic-comma.txt', 'Odo Fenn | Prowess 12 | Skills: ركوب 13, إسعاف 7', []],
    [
      'three-traits.txt',
      'Odo Fenn | Skills: Physical 13, Social 10, Wits 15, Fighting 16, Luck 2, Fate 1',
      [/No trait was read/],
    ],
  ])('%s', (name, brief, warnings) => {
    expect(fixture(name)).toMatchObject({ brief, warnings: matching(...warnings), problems: [] })
  })

  const armsOf = (name: string) =>
    profileOf(fixture(name).characters[0]!, false, DEFAULT_RULES).arms.map(({ key, score, stun, wound }) => [
      key,
      score,
      stun,
      wound,
    ])

  test('a pistol attacks with Firearms', () =>
    expect(armsOf('gunman.txt')[0]).toEqual(['Pistol', 16, 14, 15]))

  test('a Damage column rates the weapon, and not the fists', () => {
    expect(armsOf('damage-column.csv')).toEqual([
      ['Sword', 15, 18, 18],
      ['Unarmed', 15, 13, 10],
    ])
  })

  test('of a whole post, the rest is listed as left out', () => {
    const { characters, imported, problems } = fixture('whole-post.txt')
    expect(problems).toEqual([])
    expect(characters).toMatchObject([
      {
        name: 'Captain Mireille Voss',
        description: 'Grey braid, iron stare.',
        notes: 'Harbour watch captain\ntakes bribes from the guild',
        weapons: [{ name: 'Sabre' }, { shots: 2, ranged: true }],
      },
      { name: 'Dag the Knife', notes: '' },
    ])
    expect(imported.warnings.map(({ message }) => message)).toEqual(
      matching(/^“Re: Share.*left out/, /^“Here are/, /^“Let me know/, /^“RocketFan”/),
    )
  })
})

const NESTED = 'Bo | Prowess 15 (Swords 16 (Rapiers 18), Axes 14) | Strength 13'
test.each([
  ['Bo\nProwess 15\n  Swords 16\n    Rapiers 18\n  Axes 14\nStrength 13', NESTED],
  ['Bo\nProwess 15\n\tSwords +1\n\t\tRapiers +2\n\tAxes -1\nStrength 13', NESTED],
  ['Bo\nProwess 15\n> Swords 16\n>> Rapiers 18\n> Axes 14\nStrength 13', NESTED],
  ['Bo\nProwess 15\n-> Swords 16 → Rapiers 18\n-> Axes 14\nStrength 13', NESTED],
  ['Bo\n•\tProwess 15\no\tSwords 16\n▪\tRapiers 18\no\tAxes 14\n•\tStrength 13', NESTED],
  [
    'Bo\n[list]\n[*]Prowess 15\n[list]\n[*]Swords 16 (Rapiers 18)\n[*]Axes 14\n[/list]\n[*]Strength 13\n[/list]',
    NESTED,
  ],
  [
    'Bo\nSTR 9\nSkills:\n- Firearms 10\n  - Pistols 12\n- Law 8',
    'Bo | Strength 9 | Skills: Firearms 10 (Pistols 12), Law 8',
  ],
  [
    'Bo\nSTR 9\nSkills: Riding 10\n        Law 8\n        Lore 7',
    'Bo | Strength 9 | Skills: Riding 10, Law 8, Lore 7',
  ],
  [
    '[size=5][color=red]Bo[/color][/size] the [i]Bold[/i]\nProwess: [b]16[/b]\n<b>Strength:</b> 9',
    'Bo the Bold | Prowess 16 | Strength 9',
  ],
  ['Name,Prowess\n[b]Bo[/b],[b]16[/b]', 'Bo | Prowess 16'],
  [
    'Al: PRO 13, STR 12\n- **Bo** - PRO 9; Weapons: Club',
    'Al | Prowess 13 | Strength 12 || Bo | Prowess 9 | Weapons: Club STR+4/STR+0',
  ],
  [
    '---\nname: Bo\nprowess: 14\ntags:\n  - npc\nhidden: true\n---\n# Bo\n',
    'Bo | Prowess 14 | Hidden: yes | Tags: npc',
  ],
  ['---\nBo\nProwess 14\n---\n', 'Bo | Prowess 14'],
  ['Trait,Score\nName,Bo\nProwess,14\nStrength,12', 'Bo | Prowess 14 | Strength 12'],
  [
    'Bo\n| Trait | Score |\n|--|--|\n| PRO | 14 |\n| Skill | Score |\n|--|--|\n| Law | 8 |',
    'Bo | Prowess 14 | Skills: Law 8',
  ],
  ['Bo\nWeapons: Knife 10/10 plain', 'Bo | Weapons: Knife 10/10 plain'],
  ['Bo\nArmor: Leather and a helmet', 'Bo | Armor: 2 body, 3 head'],
  ['Bo\nArmor: Brigandine 4, steel cap 2', 'Bo | Armor: 4 body, 2 head'],
  [
    'Bo (PRO 11, STR 9)\nWeapons: Sword and Club',
    'Bo | Prowess 11 | Strength 9 | Weapons: Sword STR+5; Club STR+4/STR+0',
  ],
  ['Bo\nArmor: 2 (leather)', 'Bo | Armor: 2 body, 0 head'],
  ['Bo\nSTR 9\nSecret: yes\nKnown as: **The Widow**', 'Bo | Strength 9 | Hidden: yes | Known as: The Widow'],
  ['Name,Secret,Known as\nBo,TRUE,The Widow\nAl,no,', 'Bo | Hidden: yes | Known as: The Widow || Al'],
])('%j is read without a warning', (text, brief) => {
  expect(read(text)).toMatchObject({ brief, warnings: [], problems: [] })
})

test.each([
  ['Armor: Brigandine 4 2', 'Armor: 4 body, 2 head', /read as 4 body, 2 head/],
  ['Armor: Mail 3, Helmet 2', 'Armor: 3 body, 2 head', /read as 3 body, 2 head/],
  ['Armor: +1 Plate', 'Armor: 7 body, 5 head', /read as 7 body/],
  ['Armor: Mail 20 lbs', 'Armor: 4 body, 3 head | Notes: | > Armor: Mail 20 lbs', /“20 lbs”/],
  ['Armor: Mail, shield', 'Armor: 4 body, 3 head | Notes: | > Armor: Mail, shield', /“shield”/],
  ['Armor: Power suit Mk 2', 'Notes: | > Armor: Power suit Mk 2', /not in the armory/],
  ['Weapons: Sword (3 lbs)', 'Weapons: Sword STR+5 | Notes: | > Sword (3 lbs)', /“3 lbs”/],
  ['Weapons: Sword (rusty)', 'Weapons: Sword STR+5 | Notes: | > Sword (rusty)', /“rusty”/],
  ['Weapons: Knife (2)', 'Weapons: Knife 10/10 point-impact | Notes: | > Knife (2)', /not read as a rating/],
  ['Weapons: Knife x2', 'Weapons: Knife 10/10 point-impact | Notes: | > Knife x2', /“x2”/],
  [
    'Weapons: Rifle 16/18',
    'Weapons: Rifle 16/18 point-impact ranged shots 5 reload clip',
    /keeps the armory’s flags/,
  ],
  ['PRO 15, Swords 16', 'Prowess 15 | Skills: Swords 16', /Prowess\(Swords\)/],
])('%j is read with a warning', (line, brief, warning) => {
  expect(read(`Bo\n${line}`)).toMatchObject({
    brief: `Bo | ${brief}`,
    warnings: matching(warning),
    problems: [],
  })
})

test.each([
  'Description: Tall. Secret: the traitor',
  'Description: Tall. (GM: the traitor)',
  'Description: Tall. He has a secret: he is the traitor',
  'Description: Tall. [spoiler]the traitor[/spoiler]',
  'Description: Tall. %%the traitor%%',
  'Description:\nTall.\n**GM only:**\nthe traitor',
  'Description:\nTall.\nReal name: the traitor',
  'Description:\nTall.\n\nYou should know that he is the traitor.',
  'Description:\n> Tall.\n\n> the traitor',
  'Description:\nTall.\n## Secrets\nthe traitor',
])('only what is plainly a description is public: %j', (lines) => {
  const { characters, warnings } = read(`Bo\nSTR 9\n${lines}`)
  expect(characters).toMatchObject([{ description: 'Tall.', notes: expect.stringContaining('the traitor') }])
  expect(warnings.join()).toContain('kept in the notes')
})

test.each([
  ['Name,STR,Weapon,Stun,Wound\nBo,9,Dirk,9,12', 'Weapons: Dirk 9/12'],
  [
    'Name,STR,Weapon 1,Dmg 1,Weapon 2,Dmg 2\nBo,9,Dirk,9/12,Whip using PRO,-1',
    'Weapons: Dirk 9/12; Whip STR-1 using Prowess',
  ],
  ['Name,STR,Weapon,Damage\nBo,9,Sword,1d8', 'Weapons: Sword STR+5 | Notes: | > Damage: 1d8'],
  ['Name,STR,Weapon,Damage\nBo,9,Axe STR+1,+5', 'Weapons: Axe STR+1 | Notes: | > Damage: +5'],
])('a rating in a column of its own: %j', (table, brief) => {
  expect(read(table).brief).toBe(`Bo | Strength 9 | ${brief}`)
})

test.each(['text', 'csv'] as const)(
  '%s carries secrecy, and says “plain” by the campaign’s armory',
  (format) => {
    const armoury = { ...STANDARD_ARMOURY, weapons: [newWeapon({ name: 'Pike', long: true })] }
    const characters = [
      newCharacter('a', { name: 'Al', secret: true, alias: 'Mr. X', weapons: [newWeapon({ name: 'Pike' })] }),
    ]
    const written = writeExport({ characters, portraits: [], others: [armoury] }, format)
    expect(written).toContain('Pike STR+0 plain')
    expect(read(written).characters).toMatchObject([{ secret: true, alias: 'Mr. X' }])
    expect(lossesIn(format, characters)).toEqual([])
  },
)

test('a sentence straight above a name is not the name', () => {
  expect(read('Here is my new villain.\nBo\nPRO 14')).toMatchObject({
    brief: 'Bo | Prowess 14',
    warnings: matching(/^Line 1: .*left out/),
  })
})
