import { newCharacter } from '@shared/campaign/character'
import { writeText } from '@shared/exchange/text/write-text'
import { expect, test } from 'vitest'
import { read } from './reading'

const block = (lines: string) => read(`Mira\nProwess 12\n${lines}`)

test.each([
  '>!the heir!<',
  'Note to GM - the heir.',
  'GM ONLY the heir',
  '--- GM ---\nthe heir',
  'FOR THE DM\nthe heir',
  'Secretly the heir.',
  '(secretly the heir)',
  '(Don’t tell the players: the heir)',
  'Hidden agenda: to be the heir',
  'SPOILER the heir',
  '[ispoiler]the heir[/ispoiler]',
  '<details>the heir</details>',
])('%j is kept from the players, unless the app wrote it as public', (secret) => {
  const typed = [' ', '\n'].map((gap) => block(`Description:\nSmall.${gap}${secret}`))
  for (const { characters, warnings } of [...typed, read(`Name,Description\nMira,"Small. ${secret}"`)]) {
    expect(characters).toMatchObject([{ description: 'Small.', notes: expect.stringContaining('the heir') }])
    expect(warnings).not.toEqual([])
  }
  const description = `Small. ${secret}`
  expect(read(writeText([newCharacter('a', { name: 'A', description })])).characters).toMatchObject([
    { description },
  ])
})

test('words that only look like those stay public', () => {
  const description = 'A secretary to the admiral, and a referee. Her left eye is hidden!'
  expect(block(`Description: ${description}`)).toMatchObject({ characters: [{ description }], warnings: [] })
})

test.each([
  ['Sword STR+5', 'not a score'],
  ['Armor: 3\nHead: 2', 'not a score'],
  ['Weapons: [s]Sword[/s], Axe', '~~Sword~~'],
  ['Strength 12 [s](Toughness 14)[/s]', '~~'],
  ['Skills: Riding 12, [s]Sailing 14[/s]', '~~'],
  ['Weapons: Throwing knives STR+1', 'melee'],
  ['Weapons: Javelins STR+3', 'melee'],
])('%j is not misread in silence', (lines, cause) => {
  const { warnings, problems } = block(lines)
  expect([...warnings, ...problems].join()).toContain(cause)
})

test('a helmet by another name is on the head', () => {
  expect(block('Armor: gambeson 2, bascinet 4').characters).toMatchObject([{ armor: { body: 2, head: 4 } }])
})

test('every row of sums at the foot of a table is left out', () => {
  const { brief, warnings } = read('Name,PRO\nAl,11\nBo,13\nAverage,12\nTotal,24')
  expect([brief, warnings.length]).toEqual(['Al | Prowess 11 || Bo | Prowess 13', 2])
})

test('a character in a quotation is not the notes of the one before, unless it is straight under Notes', () => {
  const quotation = '> **Tharn**\n> Prowess 14'
  expect(block(`\n${quotation}`).brief).toBe('Mira | Prowess 12 || Tharn | Prowess 14')
  expect(block(`Notes:\n${quotation}`).characters).toMatchObject([{ notes: '**Tharn**\nProwess 14' }])
})
