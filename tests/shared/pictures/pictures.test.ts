import { readFileSync } from 'node:fs'
import { newCharacter } from '@shared/campaign/character'
import { newNote } from '@shared/campaign/note'
import { pictureFolderSchema, pictureSchema, type Picture } from '@shared/campaign/picture'
import { RecordSet } from '@shared/campaign/record-set'
import { pictureAt } from '@shared/pictures/addresses'
import { inspectPicture } from '@shared/pictures/inspect'
import { pictureRecord, picturesNamed } from '@shared/pictures/names'
import { placementOf, regionOf } from '@shared/pictures/region'
import { picturesInView, picturesUsedBy, unusedPictures } from '@shared/pictures/uses'
import { playerView } from '@shared/player/view'
import { documentOf } from '@shared/print/document'
import { expect, test } from 'vitest'
import { MAP } from '../../fixtures/pictures/png'

const stored = (digit: number) => ({ file: `${String(digit).repeat(64)}.png`, width: 8, height: 6, bytes: 9 })
const picture = (name: string, digit = 0): Picture => ({
  kind: 'picture',
  id: `id ${digit}`,
  name,
  ...stored(digit),
})
const hex = (text: string) => Buffer.from(text.replaceAll(' ', ''), 'hex')
const svg = (root: string, before = '') =>
  Buffer.from(`${before}<svg xmlns="http://www.w3.org/2000/svg" ${root}/>`)

const SIDEWAYS =
  'ffd8 ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00060000 00000000 ffc0 0011 08 0064 00c8 03'

test.each([
  ['png', MAP, 8000, 6000],
  ['gif', hex('474946383961 0300 0200 000000'), 3, 2],
  ['jpg', hex(SIDEWAYS), 100, 200],
  ['svg', svg('viewBox="0 0 20000 10000"'), 4096, 2048],
  ['svg', svg('width="10mm" height="10mm"', `\ufeff<!-- ${'licence '.repeat(300)} -->`), 4096, 4096],
])('a %s is known by its header, whatever its name', (type, bytes, width, height) => {
  expect(inspectPicture('misnamed.txt', bytes)).toEqual({ type, width, height })
})

test('a picture past a limit is refused by that limit, from its header alone', () => {
  const header = Buffer.from(MAP.subarray(0, 40))
  header.writeUInt32BE(12_500, 20)
  expect(inspectPicture('a.png', header).height).toBe(12_500)
  header.writeUInt32BE(12_501, 20)
  expect(() => inspectPicture('a.png', header)).toThrow(
    '8,000 by 12,501 pixels. The limit for a picture is 100 megapixels',
  )
  expect(() => inspectPicture('a.png', new Uint8Array(50 * 2 ** 20 + 1))).toThrow('larger than 50 MB')
  for (const other of ['', '%PDF-1.7', '<html></html>', `BM${'x'.repeat(40)}`])
    expect(() => inspectPicture('a.png', Buffer.from(other))).toThrow('a.png is not a PNG')
})

test('a campaign can name no file outside its own folder', () => {
  for (const name of ['..', '../x pictures', 'a/b pictures', 'a\\b pictures', 'C:x pictures', 'Photos', ''])
    expect(
      pictureFolderSchema.safeParse({ kind: 'picture-folder', id: 'picture-folder', name }).success,
    ).toBe(false)
  for (const file of ['../Saga.tarafore', 'notes.png', `../${stored(1).file}`, `${'1'.repeat(64)}.html`]) {
    expect(pictureSchema.safeParse({ ...picture('a'), file }).success).toBe(false)
    expect(pictureAt(`pictures/${file}`)).toBeNull()
  }
})

test('a second picture of one name is numbered, and the same one is not added twice', () => {
  const known = [picture('image.png', 1)]
  expect(pictureRecord('new', 'Image.png', stored(2), known).name).toBe('Image 2.png')
  expect(pictureRecord('new', 'image.png', stored(1), known)).toBe(known[0])
})

test('a name finds the picture in its own folder first', () => {
  const campaign = new RecordSet([picture('Art/inn.png', 1), picture('World/Maps/inn.png', 2)])
  expect(picturesNamed(campaign, '../maps/INN.png').map(({ id }) => id)).toEqual(['id 2', 'id 1'])
})

test.each([
  '![[Old inn (2).png]]',
  '![[Maps/old inn (2).PNG|300]]',
  '| [[Old inn (2).png\\|the inn]] |',
  '![](Maps/Old%20inn%20(2).png "The inn")',
  '![inn](<Old inn (2).png>)',
  '[inn]: Old%20inn%20(2).png',
  '<img src="Old inn (2).png">',
])('%s uses the picture', (text) => {
  const [inn, spare] = [picture('Maps/Old inn (2).png', 1), picture('spare.png', 2)]
  const ana = newCharacter('ana', { notes: `Not spare.png but\n\n${text}` })
  const campaign = new RecordSet([inn, spare, ana])
  expect([...picturesUsedBy(ana, campaign)]).toEqual([inn])
  expect(unusedPictures(campaign)).toEqual([spare])
})

test('X7: the players get a handout’s picture without its name, and may load no other', () => {
  const [shown, lair] = [picture('MARKER traitor.png', 1), picture('lair.png', 2)]
  const body = [
    '---\nmap: "![[lair.png]]"\n---',
    `%% ![[lair.png]] %% <!-- ![](lair.png) --> ![MARKER](pictures/${lair.file}) [[lair.png|a map]] ![[Plan]]`,
    '> [!secret]\n> <img src="lair.png">',
  ].join('\n\n')
  const campaign = new RecordSet([
    shown,
    lair,
    newNote('bill', { category: 'handout', pictureId: shown.id, body }),
    newNote('plan', { name: 'Plan', pictureId: lair.id, body: '![[lair.png]]' }),
  ])
  const view = playerView(campaign, { type: 'handout', noteId: 'bill' })
  const subject = { type: 'pack' as const, noteIds: ['bill', 'plan'], encounterIds: [] }
  const document = documentOf(campaign, { subject, edition: 'player', paper: 'a4' })
  for (const sent of [view, document]) {
    expect([...picturesInView(sent)]).toEqual([shown.file])
    expect(JSON.stringify(sent)).not.toMatch(/MARKER|lair/)
  }
  expect(picturesInView(playerView(campaign, { type: 'handout', noteId: 'plan' })).size).toBe(0)
})

test.each([
  ['![[MARKER inn.png]]', null],
  ['![[marker inn.PNG|300]]', 300],
  ['a|b\n-|-\n![[MARKER inn.png\\|300x200]]|c', 300],
  ['![MARKER|120](Maps/MARKER%20inn.png)', 120],
  ['> [!note]\n> <img src="MARKER inn.png" width="40" alt="MARKER">', 40],
])('X7: the picture in %j reaches the players at its width, without its name', (body, width) => {
  const inn = picture('Maps/MARKER inn.png', 1)
  const campaign = new RecordSet([inn, newNote('bill', { category: 'handout', body })])
  const subject = { type: 'pack' as const, noteIds: ['bill'], encounterIds: [] }
  const document = documentOf(campaign, { subject, edition: 'player', paper: 'a4' })
  for (const sent of [playerView(campaign, { type: 'handout', noteId: 'bill' }), document]) {
    expect([...picturesInView(sent)]).toEqual([inn.file])
    expect(JSON.stringify(sent)).toContain(`{"width":${width ?? inn.width},"alt":""}`)
    expect(JSON.stringify(sent)).not.toMatch(/marker/i)
  }
})

test('a screen of another shape shows all that the GM sees, with no empty edge', () => {
  const map = { width: 8000, height: 6000 }
  const region = regionOf(map, { width: 800, height: 800 }, { x: 0, y: -1000, scale: 1 })!
  expect(region).toMatchObject({ y: 1000, width: 800, height: 800 })
  expect(placementOf(map, { width: 3200, height: 1600 }, region)).toEqual({ x: 0, y: -2000, scale: 2 })
  expect(
    regionOf(map, { width: 800, height: 800 }, placementOf(map, { width: 800, height: 800 })),
  ).toBeUndefined()
})

test.each([
  ['upright.avif', 20, 32],
  ['animated.avif', 32, 20],
])('%s has the size at which it is shown', (name, width, height) => {
  const bytes = readFileSync(`tests/fixtures/pictures/${name}`)
  expect(inspectPicture(name, bytes)).toEqual({ type: 'avif', width, height })
})

test.each(['0,0,300,150', '0, 0, 300, 150', ' -5  -5\n300 150 ', '0 0 1.4 0.7'])(
  'a drawing’s view box may be written %j',
  (box) => {
    const drawing = Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}"/>`)
    expect(inspectPicture('a.svg', drawing)).toEqual({ type: 'svg', width: 4096, height: 2048 })
  },
)
