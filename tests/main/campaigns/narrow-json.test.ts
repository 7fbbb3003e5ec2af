import fc from 'fast-check'
import { expect, test } from 'vitest'
import { narrowJson } from '../../../src-main/campaigns/narrow-json'

const narrowed = (value: unknown) => narrowJson(Buffer.from(JSON.stringify(value)))

test('a few wide characters become escapes, and a campaign in another alphabet is left as it is', () => {
  const filler = 'a'.repeat(1000)
  expect(narrowed([filler, 'Zoë’s 🐉'])).toBe(`["${filler}","Zo\\u00eb\\u2019s \\ud83d\\udc09"]`)
  expect(narrowed('Страж у ворот')).toBe('"Страж у ворот"')
})

test('any text is the same once parsed, however much of it is wide', () => {
  const text = fc.string({
    unit: fc.oneof(fc.constantFrom('\\', '"', 'u', '\ud800'), fc.string({ unit: 'binary', maxLength: 2 })),
  })
  fc.assert(
    fc.property(text, fc.nat(4000), (typed, filler) => {
      const value = [typed, 'a'.repeat(filler), typed]
      expect(JSON.parse(narrowed(value))).toEqual(value)
    }),
    { seed: 1 },
  )
})
