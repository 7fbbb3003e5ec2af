import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { withCodeCache } from '../../src-main/code-cache'

const load = createRequire(import.meta.url)
let folder: string
let cached: string

const write = (answer: number) => writeFileSync(join(folder, 'inner.cjs'), `exports.answer = () => ${answer}`)

async function launch(): Promise<number> {
  for (const path of Object.keys(load.cache))
    if (path.includes('code-cache-')) Reflect.deleteProperty(load.cache, path)
  const { loaded, store } = await withCodeCache(join(folder, 'cache'), async () =>
    load(join(folder, 'outer.cjs')),
  )
  const answer = loaded.answer()
  await store()
  return answer
}

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'code-cache-'))
  cached = join(folder, 'cache', 'inner.cjs.code')
  writeFileSync(join(folder, 'outer.cjs'), 'module.exports = require("./inner.cjs")')
  write(1)
})
afterEach(() => rmSync(folder, { recursive: true }))

test('the second launch uses the code that the first one stored', async () => {
  expect(await launch()).toBe(1)
  const { mtimeMs } = statSync(cached)
  expect(await launch()).toBe(1)
  expect(statSync(cached).mtimeMs).toBe(mtimeMs)
})

test('a new version of the same length never runs the old one’s code', async () => {
  await launch()
  write(2)
  expect(await launch()).toBe(2)
})

test('a damaged cache is passed over and replaced', async () => {
  await launch()
  const damaged = readFileSync(cached).fill(255, 80)
  writeFileSync(cached, damaged)
  expect(await launch()).toBe(1)
  expect(readFileSync(cached)).not.toEqual(damaged)
})
