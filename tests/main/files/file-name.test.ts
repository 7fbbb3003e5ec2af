import fc from 'fast-check'
import { expect, test } from 'vitest'
import { safeFileName } from '../../../src-main/files/file-name'

test.each([
  ['Łucja Dvořák, 李雪', 'Łucja Dvořák, 李雪.pdf'],
  ['Guard.pdf', 'Guard.pdf'],
  ['Seán "Knuckles" O\'Día', "Seán Knuckles O'Día.pdf"],
  ['../x', 'x.pdf'],
  ['C:\\Windows\\x', 'C Windows x.pdf'],
  ['CON', 'CON_.pdf'],
  ['lpt1.old', 'lpt1_.old.pdf'],
  ['Conrad', 'Conrad.pdf'],
  ['__proto__', '__proto__.pdf'],
  ['two\nlines. ', 'two lines.pdf'],
  ['\u202eexe.Guard', 'exe.Guard.pdf'],
  ['...', 'Untitled.pdf'],
  ['', 'Untitled.pdf'],
])('%j is saved as %j', (text, name) => {
  expect(safeFileName(text, 'pdf')).toBe(name)
})

test('any text gives one visible file with a short, well-formed name', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 300, size: 'max' }), (text) => {
      const name = safeFileName(text, 'csv')
      expect(name).toMatch(/^[^./\\ ][^/\\]*\.csv$/s)
      expect(Buffer.byteLength(name)).toBeLessThan(160)
      expect(Buffer.from(name).toString()).toBe(name)
    }),
    { seed: 1 },
  )
})
