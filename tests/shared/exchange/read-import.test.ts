import { newCharacter } from '@shared/campaign/character'
import { RecordSet } from '@shared/campaign/record-set'
import { newSettings } from '@shared/campaign/records'
import { FORMAT_IDS } from '@shared/exchange/formats'
import { lossesIn } from '@shared/exchange/losses'
import { sizeProblem } from '@shared/exchange/read-import'
import { writeExport, writeExportFile } from '@shared/exchange/write-export'
import { newWound } from '@shared/rules/injury'
import { sheetOf } from '@shared/rules/sheet'
import { newVitals } from '@shared/rules/vitals'
import { sampleCampaign } from '@shared/sample/sample-campaign'
import { strToU8, zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { read, readFile } from './reading'

const others = [newSettings('Test')]
const portrait = { kind: 'portrait', id: 'p', dataUrl: 'data:image/png;base64,AAAA' } as const
const veteran = newCharacter('v', {
  name: 'Vet',
  portraitId: 'p',
  vitals: newVitals({ wounds: [newWound('special')] }),
})
const json = writeExport({ characters: [veteran], portraits: [portrait], others }, 'json') as string

describe.each(FORMAT_IDS)('%s', (format) => {
  test('I1: is recognised by its content, and carries the sample campaign’s sheets', async () => {
    const sample = new RecordSet(sampleCampaign())
    const characters = sample.all('character')
    const back = await readFile(
      await writeExportFile({ characters, portraits: sample.all('portrait'), others }, format),
    )
    expect(back).toMatchObject({ format, problems: [] })
    expect(back.characters.map(sheetOf)).toEqual(characters.map(sheetOf))
  })

  test('I4: carries awkward names', async () => {
    const names = [
      'Seán "Knuckles" O\'Día',
      '=1+1',
      '__proto__',
      'Name',
      'Total',
      'Prowess 15',
      'Smith, John',
    ]
    const characters = names.map((name, index) => newCharacter(`c${index}`, { name }))
    const back = await readFile(await writeExportFile({ characters, portraits: [], others }, format))
    expect(back.characters.map(({ name }) => name)).toEqual(names)
    expect([...back.warnings, ...lossesIn(format, characters)]).toEqual([])
  })

  test('carries portraits and wounds, or says that it does not', async () => {
    const back = await readFile(
      await writeExportFile({ characters: [veteran], portraits: [portrait], others }, format),
    )
    const losses = lossesIn(format, [veteran])
    if (format === 'json' || format === 'campaign')
      expect([back.characters, back.portraits, losses]).toEqual([[veteran], [portrait], []])
    else
      expect(losses).toEqual(['Portraits are left out: “Vet”.', 'Wounds and conditions are left out: “Vet”.'])
  })
})

test.each([
  ['an empty file', '', /empty/],
  ['blank lines', '\ufeff \r\n\r\n', /empty/],
  ['a PDF', '%PDF-1.7\n1 0 obj', /PDF/],
  ['a picture', Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), /picture/],
  ['an old workbook', Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0xa1]), /Save it as \.xlsx/],
  ['a Word document', zipSync({ 'word/document.xml': strToU8('<w/>') }), /Word document/],
  ['a Numbers file', zipSync({ 'Index/Document.iwa': strToU8('a') }), /Numbers/],
  ['another archive', zipSync({ 'a.txt': strToU8('Al') }), /zip archive/],
  ['half a workbook', zipSync({ 'xl/workbook.xml': strToU8('<workbook/>') }).slice(0, 60), /cut short/],
  ['a program', Uint8Array.from({ length: 500 }, (_, index) => (index * 37) % 256), /not text/],
  ['zeros', new Uint8Array(500), /not text/],
  ['prose', 'It was a dark and stormy night.', /no characters/],
  ['a table of headings', 'Name,Prowess\n', /no characters/],
  ['a table with no names', 'PRO,STR\n12,13', /no Name column/],
  ['foreign JSON', '[{"name":"Al","prowess":12}]', /no Tarafore characters/],
  ['JSON cut short', json.slice(0, -20), /damaged or cut short/],
  ['newer JSON', json.replace('"version":1', '"version":2'), /newer/],
  ['deep JSON', '['.repeat(100_000), /limit of 64 levels/],
  [
    'a campaign cut short',
    (writeExport({ characters: [veteran], portraits: [], others }, 'campaign') as string).slice(0, -40),
    /cut short/,
  ],
  ['too many characters', 'Al\n\n'.repeat(50_001), /limit of 50,000 characters/],
  ['too many lines', `Al${'\n'.repeat(1_000_001)}`, /limit of 1,000,000 lines/],
  ['too long a block', 'Al\n'.repeat(10_001), /limit of 10,000 lines in one block/],
  ['too many columns', `Name,${'a,'.repeat(1001)}\nAl`, /limit of 1,000 columns/],
])('I1: %s gets a plain refusal', (_, source, refusal) => expect(readFile(source)).rejects.toThrow(refusal))

test('a file past the size limit is refused from its size and its start', () => {
  const campaignStart = strToU8('{"format":"tarafore-campaign"')
  expect(sizeProblem(51 * 2 ** 20, strToU8('Name,'))).toMatch(/limit of 50 MB/)
  expect(sizeProblem(51 * 2 ** 20, campaignStart)).toBeNull()
  expect(sizeProblem(401 * 2 ** 20, campaignStart)).toMatch(/limit of 400 MB/)
})

test('JSON that a script has edited: a bad character is named, and a copied id is made unique', () => {
  const edited = [veteran, { ...veteran, mood: 'grim' }, { ...veteran, speed: 'fast' }]
  const { characters, problems, warnings } = read(JSON.stringify(edited, null, 2))
  expect(new Set(characters.map(({ id }) => id)).size).toBe(2)
  expect(problems).toEqual([expect.stringMatching(/^Character 3: The field “speed”/)])
  expect(warnings.join()).toMatch(/portrait is missing.*“mood” is unknown/)
})
