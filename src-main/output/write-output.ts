import { randomBytes } from 'node:crypto'
import { access, constants, open, realpath, rename, rm, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { messageOf } from '../answer'

const LOCKED = 'it is open in another program, or you may not write there'
const GONE = 'its folder is not there'
const FULL = 'the disk is full'
const CAUSES = new Map([
  ['EBUSY', 'it is open in another program'],
  ['EPERM', LOCKED],
  ['EACCES', LOCKED],
  ['EROFS', 'the disk is read-only'],
  ['ENOSPC', FULL],
  ['EDQUOT', FULL],
  ['EFBIG', 'it is too large for that disk'],
  ['ENOENT', GONE],
  ['ENOTDIR', GONE],
  ['ENAMETOOLONG', 'its name is too long'],
])

/** Sync tools and virus scanners hold a file for a moment. */
const RETRY_AFTER_MS = [50, 150, 400, 800]

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? ''

async function renamePatiently(from: string, to: string): Promise<void> {
  for (const ms of RETRY_AFTER_MS) {
    try {
      return await rename(from, to)
    } catch (error) {
      if (!['EBUSY', 'EPERM', 'EACCES'].includes(codeOf(error))) throw error
      await pause(ms)
    }
  }
  await rename(from, to)
}

async function replace(path: string, bytes: Uint8Array): Promise<void> {
  // A rename would replace even a device or a read-only file.
  const existing = await stat(path).catch(() => null)
  if (existing && !existing.isFile()) throw new Error('a folder or a device has that name')
  if (existing) await access(path, constants.W_OK)

  const temporary = join(dirname(path), `.tarafore-${randomBytes(6).toString('hex')}.tmp`)
  const file = await open(temporary, 'wx', existing?.mode)
  try {
    try {
      await file.writeFile(bytes)
      await file.sync()
    } finally {
      await file.close()
    }
    await renamePatiently(temporary, path)
  } finally {
    await rm(temporary, { force: true })
  }
}

/** Writes an export whole or not at all, and says in plain words why not. */
export async function writeOutput(path: string, bytes: Uint8Array): Promise<void> {
  try {
    await replace(await realpath(path).catch(() => path), bytes)
  } catch (error) {
    const cause = CAUSES.get(codeOf(error)) ?? messageOf(error)
    throw new Error(`“${basename(path)}” was not saved: ${cause}.`, { cause: error })
  }
}
