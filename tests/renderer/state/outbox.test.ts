import type { Bridge } from '@shared/ipc/contract'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { withOutbox } from '../../../src-renderer/state/outbox'

function setUp() {
  const [sent, frames]: [unknown[], (() => void)[]] = [[], []]
  const [window, document] = [new EventTarget(), Object.assign(new EventTarget(), { hidden: false })]
  vi.stubGlobal('window', window)
  vi.stubGlobal('document', document)
  vi.stubGlobal('requestAnimationFrame', (work: () => void) => frames.push(work))
  const direct = { call: async (_: string, input: unknown) => ({ ok: true, value: sent.push(input) }) }
  const outbox = withOutbox(direct as unknown as Bridge)
  const later = (id: string) => outbox.callAfterFrame('portrait:get', id)
  const frame = () => frames.splice(0).forEach((work) => work())
  return { sent, window, document, outbox, later, frame }
}

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers().unstubAllGlobals())

test('calls wait until a frame is over, go in order, and each gets its own answer', async () => {
  const { sent, later, frame } = setUp()
  const answers = [later('a'), later('b')]
  vi.advanceTimersByTime(10)
  frame()
  expect(sent).toEqual([])
  vi.advanceTimersByTime(1)
  expect(sent).toEqual(['a', 'b'])
  expect(await Promise.all(answers)).toMatchObject([{ value: 1 }, { value: 2 }])
  vi.runAllTimers()
  expect(sent).toHaveLength(2)
})

test('no call overtakes one that waits', () => {
  const { sent, later, outbox } = setUp()
  void later('a')
  void outbox.call('portrait:get', 'b')
  expect(sent).toEqual(['a', 'b'])
})

test('where no frame comes, further calls do not put off the first', () => {
  const { sent, later } = setUp()
  void later('a')
  vi.advanceTimersByTime(49)
  void later('b')
  vi.advanceTimersByTime(1)
  expect(sent).toEqual(['a', 'b'])
})

test('nothing waits in a page that is hidden', () => {
  const { sent, later, document } = setUp()
  void later('a')
  document.hidden = true
  document.dispatchEvent(new Event('visibilitychange'))
  expect(sent).toEqual(['a'])
  void later('b')
  expect(sent).toEqual(['a', 'b'])
})

test('nothing waits while the page is leaving, and calls wait again if it stays', () => {
  const { sent, later, window } = setUp()
  void later('a')
  window.dispatchEvent(new Event('beforeunload'))
  expect(sent).toEqual(['a'])
  void later('b')
  vi.advanceTimersByTime(1)
  void later('c')
  expect(sent).toEqual(['a', 'b'])
})
