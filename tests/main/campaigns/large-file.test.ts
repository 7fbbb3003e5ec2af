import { readFileSync } from 'node:fs'
import { Readable } from 'node:stream'
import { lineOf } from '@shared/campaign/file/format'
import { frame } from '@shared/campaign/file/frame'
import { FORMAT_VERSION } from '@shared/campaign/file/migrations'
import { newNote } from '@shared/campaign/note'
import { expect, test } from 'vitest'
import { checkLargeFile } from '../../../src-main/campaigns/large-file'

const SOUND = lineOf(newNote('note', { body: 'é'.repeat(50_000) }))

/** Checks a file of these lines, each in two chunks, and says how many were read. */
async function check(...runs: [line: string, count: number][]) {
  let read = 0
  function* lines() {
    for (const [line, count] of runs) for (let left = count; left > 0; left--, read++) yield line
  }
  async function* chunks() {
    const pieces = frame(FORMAT_VERSION, lines(), [])
    yield Buffer.from(`${pieces.next().value}${pieces.next().value}`)
    for (const piece of pieces) {
      const bytes = Buffer.from(piece)
      yield* [bytes.subarray(0, 101), bytes.subarray(101)]
    }
  }
  const refusal = await checkLargeFile(chunks()).catch((error: Error) => error.message)
  return { refusal, read }
}

test.each(['x'.repeat(400), '{"kind":"note","id":"a"}'])(
  'junk is refused at the limit on damage',
  async (junk) => {
    const { refusal, read } = await check([junk, 900_000])
    expect(refusal).toContain('More is damaged than the limit')
    expect(read).toBeLessThan(1010)
  },
)

test('junk that follows sound records is found too', async () => {
  const { refusal, read } = await check([SOUND, 10], ['x'.repeat(100_000), 3000])
  expect(refusal).toContain('More is damaged than the limit')
  expect(read).toBeLessThan(300)
})

test('damage up to the limit passes, and so do zeros, which can be salvaged', async () => {
  expect((await check(['junk', 1000])).refusal).toBeUndefined()
  expect((await check(['junk', 1000], [SOUND, 200])).refusal).toBeUndefined()
  expect((await check(['\0'.repeat(100), 2000])).refusal).toBeUndefined()
})

test('a format-1 file’s lines are tried as format 1', async () => {
  const [head, , character] = readFileSync('tests/fixtures/format/killed/Saga.tarafore', 'utf8').split('\n')
  const fileOf = (line: string) => Readable.from([Buffer.from(`${head}\n${`${line}\n`.repeat(1100)}`)])
  await expect(checkLargeFile(fileOf(character!))).resolves.toBeUndefined()
  await expect(checkLargeFile(fileOf('{"kind":"character"},'))).rejects.toThrow('More is damaged')
})
