import { newCharacter } from '@shared/campaign/character'
import { lossesIn } from '@shared/exchange/losses'
import { writeExportFile } from '@shared/exchange/write-export'
import { strFromU8, strToU8, unzipSync, Zip, ZipDeflate, zipSync } from 'fflate'
import { readFileSync } from 'node:fs'
import { readSheet } from 'read-excel-file/node'
import { expect, test } from 'vitest'
import writeXlsxFile from 'write-excel-file/node'
import { readFile } from './reading'

const SHEET = 'xl/worksheets/sheet1.xml'
const exported = (...characters: ReturnType<typeof newCharacter>[]) =>
  writeExportFile({ characters, portraits: [], others: [] }, 'xlsx') as Promise<Uint8Array>
const BLANK = unzipSync(await exported())
const fixture = (name: string) => readFile(readFileSync(`tests/fixtures/exchange/${name}`))

const text = (address: string, value: string) =>
  `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`
function withRows(rows: string) {
  const heading = `<row r="1">${text('A1', 'Name')}${text('B1', 'STR')}</row>`
  return zipSync({
    ...BLANK,
    [SHEET]: strToU8(`<worksheet><sheetData>${heading}${rows}</sheetData></worksheet>`),
  })
}

test('I4: another library reads our workbook, with a formula’s text as text', async () => {
  const [heading, row] = await readSheet(
    Buffer.from(await exported(newCharacter('a', { name: '=1+1', notes: 'a <b> & c' }))),
  )
  expect([heading![0], row![0], row![1], row![13]]).toEqual(['Name', "'=1+1", 10, 'a <b> & c'])
})

test('our workbook comes back whole after LibreOffice Calc has saved it', async () => {
  const { brief, characters, problems, warnings } = await fixture('resaved.xlsx')
  expect(characters.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['=1+1', '007', 'Dec 5', '山田 太郎']),
  )
  expect([brief, problems, warnings]).toEqual([(await fixture('resaved.txt')).brief, [], []])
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
  expect(await readFile(workbook)).toMatchObject({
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
  expect(await readFile(await writeXlsxFile(rows).toBuffer())).toMatchObject({
    brief: 'Cy | Prowess 9 | Notes: | > Met: 2024-03-01',
    problems: [expect.stringMatching(/B2.*“100%”/), expect.stringMatching(/C3.*“2024-03-01”/)],
  })
})

test('a formula counts by its saved result; an error or no result is named', async () => {
  const row = (at: number, cell: string) =>
    `<row r="${at}">${text(`A${at}`, 'Al')}<c r="B${at}"${cell}</c></row>`
  const rows =
    row(2, '><f>0.1*130</f><v>13.000000000000002</v>') +
    row(3, ' t="e"><v>#DIV/0!</v>') +
    row(4, '><f>1+1</f>')
  expect(await readFile(withRows(rows))).toMatchObject({
    brief: 'Al | Strength 13',
    problems: [expect.stringMatching(/B3.*#DIV/), expect.stringMatching(/B4 has no saved result/)],
  })
})

test('a cell in the far corner is refused by its address, before the sheet is filled in', async () => {
  const workbook = withRows(`<row r="1048576">${text('A1048576', 'Al')}${text('XFD1048576', 'x')}</row>`)
  await expect(readFile(workbook)).rejects.toThrow(/XFD1048576.*limit/)
})

test.each([
  `<row r="2">${text('A2', 'Al')}${text('B2', '<![CDATA[13]]>')}</row>`,
  '<row><c t="inlineStr"><is><t>Al</t></is></c></row>',
])('a form that the library cannot read is refused, with the cure: %s', (rows) =>
  expect(readFile(withRows(rows))).rejects.toThrow('save it again'),
)

test('a hidden sheet is left out, and said to be', async () => {
  const data = (name: string) => [
    ['Name', 'PRO'],
    [name, 12],
  ]
  const parts = unzipSync(
    await writeXlsxFile([
      { sheet: 'Old', data: data('Al') },
      { sheet: 'New', data: data('Bo') },
    ]).toBuffer(),
  )
  const listing = strFromU8(parts['xl/workbook.xml']!).replace('name="Old"', 'name="Old" state="hidden"')
  expect(await readFile(zipSync({ ...parts, 'xl/workbook.xml': strToU8(listing) }))).toMatchObject({
    brief: 'Bo | Prowess 12',
    warnings: [expect.stringMatching(/“Old” is hidden/)],
  })
})

test.each([
  ['mac-1904-dates.xlsx', /2024-03-09$/m],
  ['time-of-day.xlsx', /: 21:30$/m],
  ['inline-text-with-value.xlsx', /Prowess 13\b/],
])('%s is read as the spreadsheet shows it', async (name, shown) => {
  const { brief, problems } = await fixture(`workbooks/${name}`)
  expect([brief.replaceAll(' | ', '\n'), problems]).toEqual([expect.stringMatching(shown), []])
})

test('the Mac’s calendar holds once LibreOffice has saved the workbook', async () => {
  const parts = unzipSync(readFileSync('tests/fixtures/exchange/workbooks/mac-1904-dates.xlsx'))
  const listing = strFromU8(parts['xl/workbook.xml']!).replace(/date1904="\w+"/, 'date1904="true"')
  expect((await readFile(zipSync({ ...parts, 'xl/workbook.xml': strToU8(listing) }))).brief).toContain(
    '2024-03-09',
  )
})

test('a line break from Windows parts two lines of notes, as it does in CSV', async () => {
  const csv = await readFile('Name,Notes\r\nAl,"One\r\nTwo"\r\n')
  expect(csv.characters).toMatchObject([{ notes: 'One\nTwo' }])
  const { characters } = await fixture('workbooks/windows-line-break.xlsx')
  expect(characters[0]!.notes).toBe('First line\nSecond line')
})

test.each(['constructor', '_x0041_', 'a\ufffdb', 'a\rb'])(
  'the text %j comes back from a workbook',
  async (notes) => {
    const { characters } = await readFile(await exported(newCharacter('a', { name: 'Al', notes })))
    expect(characters).toMatchObject([{ notes }])
  },
)

test('a workbook that unpacks past the limit is refused by name, even if it lies about its size', async () => {
  const chunks: Uint8Array[] = []
  const zip = new Zip((_, chunk) => chunks.push(chunk))
  const part = new ZipDeflate(SHEET, { level: 1 })
  zip.add(part)
  for (let left = 101; left > 0; left--) part.push(new Uint8Array(2 ** 20), left === 1)
  zip.end()
  const bomb = Buffer.concat(chunks)
  await expect(readFile(bomb)).rejects.toThrow('unpacks to more than the limit of 100 MB')

  const directory = bomb.lastIndexOf('PK\u0001\u0002')
  bomb.writeUInt32LE(100, directory + 24)
  await expect(readFile(bomb)).rejects.toThrow('unpacks to more than the limit of 100 MB')
})

test('one long text shared by many cells counts each time', async () => {
  const parts = unzipSync(
    withRows(
      Array.from({ length: 200 }, (_, at) => `<row><c r="A${at + 2}" t="s"><v>0</v></c></row>`).join(''),
    ),
  )
  const strings = strToU8(`<sst><si><t>${'x'.repeat(2 ** 20)}</t></si></sst>`)
  await expect(readFile(zipSync({ ...parts, 'xl/sharedStrings.xml': strings }))).rejects.toThrow(
    'limit of 100 MB',
  )
})

test('notes too long for a cell are cut, and the export says so', async () => {
  const character = newCharacter('a', { name: 'Al', notes: 'x'.repeat(40_000) })
  expect((await readFile(await exported(character))).characters[0]!.notes).toHaveLength(32_767)
  expect(lossesIn('xlsx', [character])).toEqual(['A cell is cut at 32,767 characters: “Al”.'])
  expect(lossesIn('csv', [character])).toEqual([])
})

test.each([
  ['[$-411]ggge&quot;年&quot;m&quot;月&quot;d&quot;日&quot;;@', '2021-01-01'],
  ['[$-411]ge.m.d', '2021-01-01'],
  ['yyyy/m/d(aaa)', '2021-01-01'],
  ['[Red]General&quot; days&quot;', '44197'],
])('a cell in the format %s reads as %s', async (code, notes) => {
  const styles = `<styleSheet><numFmts><numFmt numFmtId="176" formatCode="${code}"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="176"/></cellXfs></styleSheet>`
  const rows = `<row r="1">${text('A1', 'Name')}${text('B1', 'Notes')}</row><row r="2">${text('A2', 'Aki')}<c r="B2" s="1"><v>44197</v></c></row>`
  const sheet = `<worksheet><sheetData>${rows}</sheetData></worksheet>`
  const workbook = zipSync({ ...BLANK, 'xl/styles.xml': strToU8(styles), [SHEET]: strToU8(sheet) })
  expect((await readFile(workbook)).characters).toMatchObject([{ notes }])
})
