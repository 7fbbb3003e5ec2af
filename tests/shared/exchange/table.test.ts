import { readFileSync } from 'node:fs'
import { newCharacter } from '@shared/campaign/character'
import { writeExport } from '@shared/exchange/write-export'
import Papa from 'papaparse'
import { describe, expect, test } from 'vitest'
import { read } from './reading'

const BOTH = 'Zoë | Prowess 15 | Skills: Riding 13, Gossip 7 || Al | Strength 12'
const CSV = 'Name,Prowess,Strength,Skills\r\nZoë,15,,"Riding 13, Gossip 7"\r\nAl,10,12,\r\n'

describe('the same table', () => {
  const utf16be = Buffer.from(CSV, 'utf16le').swap16()
  test.each([
    ['with a byte-order mark', `\ufeff${CSV}`],
    ['in UTF-16 with no mark', Buffer.from(CSV, 'utf16le')],
    ['in big-endian UTF-16', Buffer.concat([Buffer.from([0xfe, 0xff]), utf16be])],
    ['with mixed line ends', CSV.replace('\r\n', '\n').replace('\r\n', '\r')],
    ['with decomposed accents', CSV.normalize('NFD')],
    ['with an end-of-file mark', `${CSV}\u001a`],
    ['under a sep line and a title', `sep=,\n"Villains, act 2"\n\n${CSV}`],
    [
      'with spaces after the commas',
      'Name, Prowess, Strength, Skills\nZoë , 15, , "Riding 13, Gossip 7"\nAl, 10, 12',
    ],
    [
      'with semicolons and decimal commas',
      'str;NAME;Pro.;skills\n-;Zoë;15,0;Riding 13, Gossip 7\n;;;\n1,2E+01;Al;;',
    ],
    [
      'pasted away from the corner',
      '\t\t\n\tCharacter name\tProwess (PRO)\tSTR (1-25)\tSkill 1\tSkill 2\n\tZoë\t15\t\tRiding 13\tGossip 7\n\tAl\t\t12',
    ],
    ['with a list on two lines of a cell', CSV.replace('13, ', '13\n')],
    [
      'in Markdown',
      '| Name | PRO | STR | Skills |\n|:--|--:|--|--|\n| **Zoë** | 15 | | Riding 13, Gossip 7 |\n| Al | | 12 | |',
    ],
    ['on its side', 'Name,Zoë,Al\nProwess,15,\nStrength,,12\nSkills,"Riding 13, Gossip 7",'],
    ['as two tables', 'Name,PRO,Skills\nZoë,15,"Riding 13, Gossip 7"\n\nSTR,Name,PRO\n12,Al,10'],
  ])('%s', (_, source) => expect(read(source)).toMatchObject({ brief: BOTH, warnings: [], problems: [] }))
})

test('only Name is needed', () => expect(read('name\nZoë\nAl').brief).toBe('Zoë || Al'))

test.each([
  [CSV, BOTH],
  ['Name,Weapons\nD\x92Arc,\x93Mark 2\x94 STR\x961', 'D’Arc | Weapons: "Mark 2" STR-1'],
])('%j in Windows-1252 is read, and the encoding is named', (bytes, brief) => {
  expect(read(Buffer.from(bytes, 'latin1'))).toMatchObject({
    brief,
    warnings: [expect.stringMatching(/Windows-1252.*UTF-8/)],
  })
})

test('a pasted cell may start with a quoted name', () => {
  expect(read('Name\tWeapons\n"Ace" Li\t"Mark 2" 14/15 ranged').brief).toBe(
    '"\\"Ace\\" Li" | Weapons: "Mark 2" 14/15 ranged',
  )
})

test('another column of numbers is a skill, and of text a line of notes, and the preview says so', () => {
  const { brief, warnings } = read(
    '#,Name,Riding,Prowess (Swords),Home,Height,Head armor\n1,Al,13,12,Vale,1.8,2\n2,Bo,-,,,2,',
  )
  expect(brief).toBe(
    'Al | Prowess 10 (Swords 12) | Skills: Riding 13 | Armor: 0 body, 2 head | Notes: | > Home: Vale | > Height: 1.8 || Bo | Notes: | > Height: 2',
  )
  expect(warnings.join()).toMatch(
    /“#” only numbers.*“Riding” is read as a skill.*specialty.*“Home”.*notes.*“Height”.*notes/,
  )
})

test('a last row of totals is left out, and said to be', () => {
  expect(read(`${CSV}Total,25,22,`)).toMatchObject({
    brief: BOTH,
    warnings: [expect.stringMatching(/^Row 4: .*sums up/)],
  })
})

test('I2: bad cells are named by row and column, and the other rows stand', () => {
  const { characters, problems } = read(
    readFileSync(new URL('../../fixtures/exchange/typed/two-bad-cells.csv', import.meta.url)),
  )
  expect(characters).toHaveLength(1)
  expect(problems).toEqual([
    'Row 3, Strength (C3): “high” is not a whole number.',
    'Row 4, Awareness (E4): “13.5” is not a whole number.',
  ])
})

test.each([
  ['Name;PRO\n\n\nAl;13,5', /^Row 4, PRO \(B4\): .*not a whole number/],
  ['Name;PRO\nAl;1.000', /^Row 2, PRO \(B2\)/],
  ['Name,PRO\nAl,13-', /^Row 2, PRO \(B2\)/],
  ['Name,Weapons\nAl,#REF!', /^Row 2, Weapons \(B2\): .*error/],
  ['Name,PRO\n,12', /^Row 2, Name \(A2\): The name is missing/],
  ['Name,Skills\nAl,Riding 13, Gossip 7', /^Row 2, .*more cells than headings/],
  ['Name,Notes\nAl,"never closed', /^Row 2: A quotation mark/],
  ['Name,STR,Strength\nAl,12,13', /given twice/],
  ['Al\t12\t13\t10\nBo\t9\t9\t9', /^Line 1: .*heading row/],
])('%j is not guessed at', (source, problem) => {
  expect(read(source)).toMatchObject({ characters: [], problems: [expect.stringMatching(problem)] })
})

describe('writing', () => {
  const cells = (...characters: ReturnType<typeof newCharacter>[]) =>
    Papa.parse<string[]>(writeExport({ characters, portraits: [], others: [] }, 'csv') as string, {
      skipEmptyLines: true,
    }).data

  test('the columns begin as promised, with specialties as paths', () => {
    const [heading, row] = cells(...read('Al\nProwess 15 (Swords 16 (Rapiers 18))').characters)
    expect(heading!.slice(0, 15).join()).toBe(
      'Name,Prowess,Strength,Athletics,Awareness,Willpower,Rogue,Specialties,Skills,Weapons,Armor,Speed,Tags,Notes,Role',
    )
    expect(row![7]).toBe('Prowess(Swords) 16; Prowess(Swords(Rapiers)) 18')
  })

  test.each(['=1+1', '+1', '-1', '@a', "'a", '\ta', '\ra'])('I4: %j is guarded, and comes back', (text) => {
    const rows = cells(newCharacter('a', { name: text, notes: text }))
    expect([rows[1]![0], rows[1]![13]]).toEqual([`'${text}`, `'${text}`])
    expect(read(Papa.unparse(rows)).characters).toMatchObject([{ name: text, notes: text }])
  })

  test('an apostrophe that is no guard stays', () =>
    expect(read("Name,PRO\n'Tis Al,9").characters[0]!.name).toBe("'Tis Al"))
})

test('the commas of Chinese and Japanese part a list', () => {
  const { brief, warnings } = read('Name\tSkills\tTags\nAl\t剣道 14、茶道 12，书法 11；茶 9\t港、"a、b"')
  expect([brief, warnings]).toEqual(['Al | Skills: 剣道 14, 茶道 12, 书法 11, 茶 9 | Tags: 港, "a、b"', []])
})
