import { Text } from '@codemirror/state'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { changesFromTo } from '../../src-renderer/editor/outside-changes'

test('the changes from one text to another give that other', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '\n', '\n', '🎲'), maxLength: 900, size: 'max' })
  fc.assert(
    fc.property(text, text, (before, after) => {
      expect(
        changesFromTo(before, after)
          .apply(Text.of(before.split('\n')))
          .toString(),
      ).toBe(after)
    }),
    { seed: 29 },
  )
})

test('a caret between two changed lines stays with its word', () => {
  const [before, after] = ['Inn\nRain falls\nEnd', 'The Inn\nRain falls\nThe end']
  expect(changesFromTo(before, after).mapPos(before.indexOf('falls'))).toBe(after.indexOf('falls'))
})
