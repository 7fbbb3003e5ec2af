import type { SeenFighter } from '@shared/player/fight-view'
import { expect, test } from 'vitest'
import { tilesFor } from '../../../src-renderer/player/tiles'

const crowd = (size: number, acting: number) =>
  Array.from({ length: size }, (_, index) => ({ turn: index === acting ? 'acting' : 'later' }) as SeenFighter)

test('twelve fighters stand in three columns of four', () => {
  expect(tilesFor(crowd(12, 0))).toMatchObject({ columns: 3, rows: 4, more: 0 })
})

test.each([0, 100, 199])(
  'in a crowd of 200, number %i is on screen while acting, and the rest are counted',
  (acting) => {
    const { shown, more, columns, rows } = tilesFor(crowd(200, acting))
    expect(shown.map(({ turn }) => turn)).toContain('acting')
    expect([shown.length, more, columns * rows]).toEqual([23, 177, 24])
  },
)
