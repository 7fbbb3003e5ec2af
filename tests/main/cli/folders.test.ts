import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { MAP } from '../../fixtures/pictures/png'
import { drawing } from '../../shared/exchange/folders'
import { tarafore } from './command'

const root = mkdtempSync(join(tmpdir(), 'tarafore-folders-'))
afterAll(() => rmSync(root, { recursive: true }))
const run = (line: string) => tarafore(line.split(' '), '', root)
const filesIn = (folder: string) =>
  Object.fromEntries(
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
      .filter((path) => path.includes('.'))
      .map((path) => [path.replaceAll('\\', '/'), readFileSync(join(root, folder, path), 'utf8')]),
  )

const VAULT = {
  'Places/Mill.md': '---\nknown: true\n---\n![[map.svg]] [[Plot]] %% hush %%',
  'Plot.md': '[[Mill#Top]] [[Gone|words]]',
  'Art/map.svg': drawing(1),
}
for (const [path, text] of Object.entries(VAULT)) {
  mkdirSync(dirname(join(root, 'vault', path)), { recursive: true })
  writeFileSync(join(root, 'vault', path), text)
}
mkdirSync(join(root, 'outside'))
writeFileSync(join(root, 'outside', 'Diary.md'), 'Private')
symlinkSync(join(root, 'outside'), join(root, 'vault', 'linked'), 'junction')

test('a folder becomes a campaign with its pictures, and that campaign the same folder', async () => {
  const converted = await run('convert vault --to campaign --out saga.tarafore')
  expect(converted).toMatchObject({
    code: 0,
    stdout: '',
    stderr: expect.stringMatching(/linked: This is a link/) as string,
  })
  expect((await run('convert saga.tarafore --to markdown --out back')).code).toBe(0)
  expect(filesIn('back')).toEqual(VAULT)
  expect(await run('convert saga.tarafore --to markdown --out back')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/not empty/) as string,
  })
  await run('convert saga.tarafore --to markdown --out players --edition player')
  expect(filesIn('players')).toEqual({
    'Other notes/Mill.md': '---\nknown: true\n---\n![[Pictures/picture-1.svg]] something ',
    'Pictures/picture-1.svg': drawing(1),
  })
}, 60_000)

test('without --out, pictures are left out with a warning, and Markdown is refused', async () => {
  expect((await run('convert vault --to campaign')).stderr).toMatch(/Pictures need --out/)
  expect(await run('convert vault --to markdown')).toMatchObject({ code: 1, stdout: '' })
}, 60_000)

test('links lists those that lead nowhere', async () => {
  expect(JSON.parse((await run('links vault --json')).stdout)).toEqual({
    links: 4,
    broken: [{ from: 'Plot', to: 'Gone' }],
  })
}, 60_000)

test('pdf prints the picture in a character’s GM notes, for the GM alone', async () => {
  mkdirSync(join(root, 'cast'))
  writeFileSync(join(root, 'cast', 'map.png'), MAP)
  writeFileSync(join(root, 'cast', 'Odo.md'), '```tarafore\nOdo\nSkills: Sailing 12\n```\n\n![[map.png]]')
  await run('convert cast --to campaign --out cast.tarafore')
  const hasMap = async (words: string) => {
    expect(await run(`pdf ${words} --out cast.pdf`)).toMatchObject({ code: 0 })
    return readFileSync(join(root, 'cast.pdf'), 'latin1').includes('/Width 8000')
  }
  expect(await hasMap('cast')).toBe(true)
  expect(await hasMap('cast.tarafore')).toBe(true)
  expect(await hasMap('cast.tarafore --edition player')).toBe(false)
}, 240_000)
