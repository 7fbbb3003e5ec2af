import { sheetSchema } from '@shared/rules/sheet'
import { expect, test, vi } from 'vitest'
import { z } from 'zod'
import { onFirstUse } from '../../build/on-first-use'

test('a schema is built once, and not before it is used', () => {
  const make = vi.fn(() => z.int().max(3))
  const small = onFirstUse(make)
  const pair = z.object({ one: small, many: z.array(small) })
  expect(make).not.toHaveBeenCalled()

  expect(pair.safeParse({ one: 1, many: [2, 4] }).error?.issues).toMatchObject([{ path: ['many', 1] }])
  expect(small.min(2).safeParse(1).success).toBe(false)
  expect(small).toBeInstanceOf(z.ZodNumber)
  expect(make).toHaveBeenCalledOnce()
})

test('the shared schemas are stand-ins, here as in the app', () => {
  expect(Object.hasOwn(z.string(), '_zod')).toBe(true)
  expect(Object.hasOwn(sheetSchema, '_zod')).toBe(false)
  expect(sheetSchema.shape.name.safeParse('Ada').data).toBe('Ada')
})
