import { CALLS, type Handlers } from '@shared/ipc/contract'
import { expect, test, vi } from 'vitest'
import { answer } from '../../src-main/answer'

function allCalls(handler: (input: unknown) => unknown) {
  return Object.fromEntries(Object.keys(CALLS).map((name) => [name, handler])) as unknown as Handlers
}

test.each(Object.keys(CALLS))('%s refuses input of the wrong shape before its handler runs', async (name) => {
  const handler = vi.fn()
  for (const input of [undefined, Symbol(), [[[]]], new Date(), () => 1]) {
    expect(await answer(allCalls(handler), name, input)).toEqual({
      ok: false,
      message: expect.stringContaining(`${name} was refused`),
    })
  }
  expect(handler).not.toHaveBeenCalled()
})

test.each(['__proto__', 'constructor', 'toString', '', 7, null, ['app:about']])(
  '%j is no call',
  async (name) => {
    expect(await answer(allCalls(vi.fn()), name, null)).toEqual({
      ok: false,
      message: 'There is no such call.',
    })
  },
)

test('a handler sees only the fields of its schema, so a window cannot slip in a path', async () => {
  const file = { name: 'Guard', extension: 'txt', content: '', encoding: 'utf8' }
  const echo = allCalls((input) => input)
  expect(await answer(echo, 'file:export', { ...file, path: 'elsewhere.txt' })).toEqual({
    ok: true,
    value: file,
  })
  expect(await answer(echo, 'file:export', { ...file, extension: 'exe' })).toMatchObject({
    ok: false,
    message: expect.stringContaining('extension'),
  })
})

test('a handler’s failure comes back as a value', async () => {
  const failing = allCalls(() => Promise.reject(new Error('The disk is full.')))
  expect(await answer(failing, 'app:about', null)).toEqual({ ok: false, message: 'The disk is full.' })
})
