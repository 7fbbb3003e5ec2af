import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { open, rename } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { writeOutput } from '../../../src-main/files/write-output'

// The files are real; only a lock and a full disk are staged.
vi.mock('node:fs/promises', async (original) => {
  const real = await original<typeof import('node:fs/promises')>()
  return { ...real, open: vi.fn(real.open), rename: vi.fn(real.rename) }
})

const failure = (code: string) => Object.assign(new Error(code), { code })
const NEW = Buffer.from('the new sheet')
let folder: string
let path: string

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'tarafore-'))
  path = join(folder, 'Guard.pdf')
  writeFileSync(path, 'the old sheet')
})
afterEach(() => {
  vi.resetAllMocks()
  rmSync(folder, { recursive: true })
})

function expectOnlyFile(content: string) {
  expect(readdirSync(folder)).toEqual(['Guard.pdf'])
  expect(readFileSync(path, 'utf8')).toBe(content)
}

test('a file that is locked for two attempts is replaced on the third', async () => {
  vi.mocked(rename).mockRejectedValueOnce(failure('EBUSY')).mockRejectedValueOnce(failure('EPERM'))
  await writeOutput(path, NEW)
  expectOnlyFile('the new sheet')
})

test('P4: a file that stays locked is left as it was, and the message says why', async () => {
  vi.mocked(rename).mockRejectedValue(failure('EBUSY'))
  await expect(writeOutput(path, NEW)).rejects.toThrow(
    '“Guard.pdf” was not saved. Another program holds the file.',
  )
  expectOnlyFile('the old sheet')
})

test('P4: a disk that fills half way through leaves the old file whole', async () => {
  const realOpen = vi.mocked(open).getMockImplementation()!
  vi.mocked(open).mockImplementationOnce(async (...words) => {
    const file = await realOpen(...words)
    await file.write('the ne')
    return Object.assign(file, { writeFile: () => Promise.reject(failure('ENOSPC')) })
  })
  await expect(writeOutput(path, NEW)).rejects.toThrow('The disk is full')
  expectOnlyFile('the old sheet')
})

test('P4: a folder that is gone is named as the cause, and is not made again', async () => {
  await expect(writeOutput(join(folder, 'stick', 'Guard.pdf'), NEW)).rejects.toThrow('its folder is gone')
  expectOnlyFile('the old sheet')
})

test('a folder is never replaced', async () => {
  mkdirSync(join(folder, 'Sheets'))
  await expect(writeOutput(join(folder, 'Sheets'), NEW)).rejects.toThrow('A folder or a device has that name')
})

test.skipIf(process.platform === 'win32')('a link is written through, and stays a link', async () => {
  const link = join(folder, 'link.pdf')
  symlinkSync(path, link)
  await writeOutput(link, NEW)
  expect(lstatSync(link).isSymbolicLink()).toBe(true)
  expect(readFileSync(path, 'utf8')).toBe('the new sheet')
})
