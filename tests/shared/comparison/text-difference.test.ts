import { abridged, textDifference, versionIn, type TextPart } from '@shared/comparison/text-difference'
import fc from 'fast-check'
import { expect, test } from 'vitest'

const marked = (parts: TextPart[]) =>
  parts
    .map((part) => ({ both: part.text, before: `[-${part.text}]`, now: `[+${part.text}]` })[part.in])
    .join('')

test('a reworded line differs by its words, and an unrelated one as a whole', () => {
  expect(
    marked(textDifference('The bell is cracked.\nAna knows.\n', 'The bell is gone.\nAna knows.\n')),
  ).toBe('The bell is [-cracked][+gone].\nAna knows.\n')
  expect(marked(textDifference('He owes two hundred crowns', 'He owes a few crowns'))).toBe(
    'He owes [-two hundred][+a few] crowns',
  )
  expect(marked(textDifference('Rain over the harbour', 'Nobody trusts Osric'))).toBe(
    '[-Rain over the harbour][+Nobody trusts Osric]',
  )
})

test('both versions can be read back whole from the parts', () => {
  const text = fc
    .array(fc.constantFrom('a', 'bell', ' ', '\n', '\r\n', '雪', '🐉', '.'))
    .map((all) => all.join(''))
  fc.assert(
    fc.property(text, text, (before, now) => {
      const parts = textDifference(before, now)
      const read = (version: 'before' | 'now') =>
        versionIn(parts, version)
          .map((part) => part.text)
          .join('')
      expect([read('before'), read('now')]).toEqual([before, now])
    }),
    { seed: 1, numRuns: 300 },
  )
})

const lines = (word: string) => Array.from({ length: 5000 }, (_, at) => `${word} number ${at}`).join('\n')

test('changes far apart in a long text are each shown, without what lies between', () => {
  const before = lines('Line')
  const shown = marked(
    abridged(textDifference(before, before.replace('r 20\n', 'r XX\n').replace('4000', 'MM'))),
  )
  expect(shown).toMatch(/^… .*\[-20\]\[\+XX\].* … .*\[-4000\]\[\+MM\].* …$/s)
  expect(shown.length).toBeLessThan(320)
})

test('a text with too many changes to show says so, and one rewritten throughout is replaced whole', () => {
  const before = lines('Line')
  const edited = before.replaceAll('00\n', '00!\n')
  expect(abridged(textDifference(before, edited)).at(-1)!.text).toContain('more differs')
  expect(textDifference(before, lines('Row')).map((part) => part.in)).toEqual(['before', 'now'])
})
