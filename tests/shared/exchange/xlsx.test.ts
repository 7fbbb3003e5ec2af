import { newCharacter } from '@shared/campaign/character'
import { lossesIn } from '@shared/exchange/losses'
import { writeExport } from '@shared/exchange/write-export'
import { strToU8, unzipSync, Zip, ZipDeflate, zipSync } from 'fflate'
import { readFileSync } from 'node:fs'
import { readSheet } from 'read-excel-file/node'
import { expect, test } from 'vitest'
import writeXlsxFile from 'write-excel-file/node'
import { read } from './reading'

const SHEET = 'xl/worksheets/sheet1.xml'
const exported = (...characters: ReturnType<typeof newCharacter>[]) =>
  writeExport({ characters, portraits: [], others: [] }, 'xlsx') as Uint8Array

const text = (address: string, value: string) =>
  `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`
function withRows(rows: string) {
  const heading = `<row r="1">${text('A1', 'Name')}${text('B1', 'STR')}</row>`
  return zipSync({
    ...unzipSync(exported()),
    [SHEET]: strToU8(`<worksheet><sheetData>${heading}${rows}</sheetData></worksheet>`),
  })
}

test('I4: another library reads our workbook, with a formula’s text as text', async () => {
  const [heading, row] = await readSheet(
    Buffer.from(exported(newCharacter('a', { name: '=1+1', notes: 'a <b> & c' }))),
  )
  expect([heading![0], row![0], row![1], row![13]]).toEqual(['Name', "'=1+1", 10, 'a <b> & c'])
})

test('our workbook comes back whole after LibreOffice Calc has saved it', () => {
  const fixture = (name: string) => read(readFileSync(`tests/fixtures/exchange/${name}`))
  const { brief, characters, problems, warnings } = fixture('resaved.xlsx')
  expect(characters.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['=1+1', '007', 'Dec 5', '山田 太郎']),
  )
  expect([brief, problems, warnings]).toEqual([fixture('resaved.txt').brief, [], []])
})

test('every sheet of characters in another library’s workbook is read, and the others are named', async () => {
  const workbook = await writeXlsxFile([
    { sheet: 'Read me', data: [['Our villains']] },
    { sheet: 'Town', data: [['Act 2'], [], [null, 'Name', 'PRO', 'STR'], [null, 'Zoë', 15, '13']] },
    {
      sheet: 'Woods',
      data: [
        ['Name', 'PRO', 'Armor'],
        ['Al', 12.5, null],
        ['Bo', 9, 2],
      ],
    },
  ]).toBuffer()
  expect(read(workbook)).toMatchObject({
    brief: 'Zoë | Prowess 15 | Strength 13 || Bo | Prowess 9 | Armor: 2 body, 0 head',
    problems: ['Sheet “Woods”, row 2, PRO (B2): “12.5” is not a whole number.'],
    warnings: [expect.stringMatching(/“Read me” has no Name column/)],
  })
})

test('a date or a percentage never passes for a score', async () => {
  const date = { value: new Date(Date.UTC(2024, 2, 1)), format: 'd-mmm' }
  const rows = [
    ['Name', 'PRO', 'Armor', 'Met'],
    ['Al', { value: 1, format: '0%' }],
    ['Bo', 9, date],
    ['Cy', 9, null, date],
  ]
  expect(read(await writeXlsxFile(rows).toBuffer())).toMatchObject({
    brief: 'Cy | Prowess 9 | Notes: | > Met: 2024-03-01',
    problems: [expect.stringMatching(/B2.*“100%”/), expect.stringMatching(/C3.*“2024-03-01”/)],
  })
})

test('a formula counts by its saved result; an error or no result is named', () => {
  const row = (at: number, cell: string) =>
    `<row r="${at}">${text(`A${at}`, 'Al')}<c r="B${at}"${cell}</c></row>`
  const rows =
    row(2, '><f>0.1*130</f><v>13.000000000000002</v>') +
    row(3, ' t="e"><v>#DIV/0!</v>') +
    row(4, '><f>1+1</f>')
  expect(read(withRows(rows))).toMatchObject({
    brief: 'Al | Strength 13',
    problems: [expect.stringMatching(/B3.*#DIV/), expect.stringMatching(/B4 has no saved result/)],
  })
})

test('a cell in the far corner costs no more than any other', () => {
  const { warnings } = read(
    withRows(`<row r="1048576">${text('A1048576', 'Al')}${text('XFD1048576', 'x')}</row>`),
  )
  expect(warnings).toEqual([expect.stringMatching(/XFD1048576/)])
})

test('a workbook that unpacks past the limit is refused by name, even if it lies about its size', () => {
  const chunks: Uint8Array[] = []
  const zip = new Zip((_, chunk) => chunks.push(chunk))
  const part = new ZipDeflate(SHEET, { level: 1 })
  zip.add(part)
  for (let left = 101; left > 0; left--) part.push(new Uint8Array(2 ** 20), left === 1)
  zip.end()
  const bomb = Buffer.concat(chunks)
  expect(() => read(bomb)).toThrow('unpacks to more than the limit of 100 MB')

  const directory = bomb.lastIndexOf('PK\u0001\u0002')
  bomb.writeUInt32LE(100, directory + 24)
  expect(() => read(bomb)).toThrow('unpacks to more than the limit of 100 MB')
})

test('one long text shared by many cells counts each time', () => {
  const parts = unzipSync(withRows('<row><c t="s"><v>0</v></c></row>'.repeat(200)))
  const strings = strToU8(`<sst><si><t>${'x'.repeat(2 ** 20)}</t></si></sst>`)
  expect(() => read(zipSync({ ...parts, 'xl/sharedStrings.xml': strings }))).toThrow('limit of 100 MB')
})

test('notes too long for a cell are cut, and the export says so', () => {
  const character = newCharacter('a', { name: 'Al', notes: 'x'.repeat(40_000) })
  expect(read(exported(character)).characters[0]!.notes).toHaveLength(32_767)
  expect(lossesIn('xlsx', [character])).toEqual(['A cell is cut at 32,767 characters: “Al”.'])
  expect(lossesIn('csv', [character])).toEqual([])
})
