import { expect, test } from 'vitest'
import { ProgressLine } from '../../../src-main/cli/progress-line'

function written(isTTY: boolean) {
  const writes: unknown[] = []
  const line = new ProgressLine({ isTTY, write: (text: unknown) => writes.push(text) > 0 })
  for (const done of [0, 1, 2, 500, 999]) line.show('Rehearsing', done, 1000)
  line.clear()
  return writes
}

test('a terminal gets each new percentage in place of the last, and ends with an empty line', () => {
  expect(written(true)).toEqual(
    ['Rehearsing: 0%', 'Rehearsing: 50%', 'Rehearsing: 99%', ''].map((text) => `\r\x1b[K${text}`),
  )
})

test('a pipe gets no progress', () => {
  expect(written(false)).toEqual([])
})
