import { readMapLine } from '@shared/encounter/map/read-line'
import { BORDER_KINDS, zoneMapSchema, type ZoneMap } from '@shared/encounter/map/state'
import { writeMapLine } from '@shared/encounter/map/write-line'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { mapOf } from './scene'

const read = (line: string, earlier: ZoneMap | null = null) =>
  readMapLine(line, earlier, () => crypto.randomUUID())
const LINE = 'Yard - Floor -sight- Catwalk (cover 2); Floor -way- Half-deck'

test('reads zones, cover, the kinds of border and branches', () => {
  const { zones, borders } = zoneMapSchema.parse(mapOf(LINE))
  expect(zones.map(({ name, cover, revealed }) => [name, cover, revealed])).toEqual([
    ['Yard', 0, false],
    ['Floor', 0, false],
    ['Catwalk', 2, false],
    ['Half-deck', 0, false],
  ])
  expect(borders.map(({ between, kind }) => `${between.join()} ${kind}`)).toEqual([
    'Yard,Floor open',
    'Floor,Catwalk sight',
    'Floor,Half-deck way',
  ])
})

test.each([
  LINE,
  ' Yard – Floor  –Sight only–  Catwalk(Cover: 2)\r\nfloor -way only- Half-deck;',
  'Yard—Floor -sight- Catwalk (cover 2); Floor -way- Half-deck; Floor -- Yard',
])('%j is written the one way', (line) => expect(writeMapLine(read(line).map!)).toBe(LINE))

test.each([
  ['Yard - ', 'no name'],
  ['Yard -Floor', 'stray dash'],
  ['Yard - - Floor', 'stray dash'],
  ['Yard, Floor', 'several zones'],
  ['Yard -> Floor', 'stray dash'],
  ['Yard -door- Floor', 'no kind of border'],
  ['Yard cover 2', '(cover 2)'],
  ['Yard (2)', '(cover 2)'],
  ['Yard (cover -1)', '(cover 2)'],
  ['Yard (cover 7)', '0 to 6'],
  ['Yard (cover 1); yard (cover 2)', 'both cover 1 and cover 2'],
  ['Yard - yard', 'itself'],
  ['Yard - Floor; Floor -way- Yard', 'two kinds'],
  [Array.from({ length: 41 }, (_, index) => `Room ${index}`).join(' - '), 'at most 40'],
])('%j is refused with its cause', (line, cause) => expect(read(line).problem).toContain(cause))

test.each([
  ['Yard-Floor', 'is one zone'],
  ['Yard - Floor; Flor - Office', 'No border leads from Yard to Flor and Office.'],
])('%j is read, with a note', (line, note) =>
  expect(read(line)).toMatchObject({ notes: [expect.stringContaining(note)] }),
)

test('an empty line is no map', () => expect(read(' ; ')).toEqual({ map: null, notes: [] }))

test('zones that stay keep their ids, and a renamed one is no longer revealed', () => {
  const earlier = mapOf('Yard - Floor')
  for (const zone of earlier.zones) zone.revealed = true
  expect(read('Yard - Vault', earlier)).toMatchObject({
    map: {
      zones: [
        { id: 'Yard', revealed: true },
        { id: 'Floor', name: 'Vault', revealed: false },
      ],
    },
    notes: ['Floor is now Vault, with whoever stood there.'],
  })
})

test('any map that is written reads back the same', () => {
  const piece = fc.constantFrom('a', 'B', ' ', '-', '"', ';', '–', ',', '(cover 2)', '-way-', '2')
  const name = fc
    .array(piece, { minLength: 1, maxLength: 5 })
    .map((parts) => parts.join('').replace(/ +/g, ' ').trim() || 'x')
  const kinds = fc.array(fc.constantFrom(null, ...BORDER_KINDS), { minLength: 36, maxLength: 36 })
  fc.assert(
    fc.property(fc.uniqueArray(name, { minLength: 1, maxLength: 6 }), kinds, (names, kindOf) => {
      const zones = names.map((id, place) => ({
        id,
        name: id,
        cover: place % 3,
        revealed: true,
        shape: null,
      }))
      const borders = names.flatMap((one, row) =>
        names.slice(row + 1).flatMap((other, column) => {
          const kind = kindOf[row * 6 + column]
          return kind ? { between: [one, other] as [string, string], kind } : []
        }),
      )
      const map = { zones, borders, pictureId: null }
      const back = read(writeMapLine(map), map).map!
      expect([back.zones, new Set(back.borders)]).toEqual([zones, new Set(borders)])
    }),
    { seed: 3, numRuns: 500 },
  )
})
