import { createHash, randomBytes } from 'node:crypto'
import { constants, type Stats } from 'node:fs'
import { access, open, readdir, rename, rm, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { codeOf, nothing } from './faults'

export type Content = Iterable<string> | Buffer

/** A whole file, synced under a temporary name and waiting to take its real one. */
export interface Staged {
  hash: string
  stamp: string
  /** `check` runs before each attempt, and throws to call the renaming off. */
  place(path: string, check?: () => Promise<void>): Promise<void>
}

const BATCH_LENGTH = 512 * 1024
/** Sync tools and virus scanners hold a file for a moment after it changes. */
const WAITS_FOR_A_LOCK_MS = [20, 50, 100, 200, 400, 800]
const LOCKED = ['EBUSY', 'EPERM', 'EACCES']

export const hashOf = (data: string | Buffer): string => createHash('sha256').update(data).digest('hex')

/** Differs whenever a file has been written or replaced, and survives a rename. */
export const stampOf = ({ ino, size, mtimeMs }: Stats): string => `${ino} ${size} ${mtimeMs}`

/** Of fixed length, so that the longest file name still leaves room for it. */
const temporaryPrefix = (path: string): string => `.tarafore-${hashOf(basename(path)).slice(0, 8)}-`

function* batches(content: Content): Generator<Buffer, void, undefined> {
  if (Buffer.isBuffer(content)) return yield content
  let batch = ''
  for (const piece of content) {
    batch += piece
    if (batch.length < BATCH_LENGTH) continue
    yield Buffer.from(batch)
    batch = ''
  }
  yield Buffer.from(batch)
}

export async function whenUnlocked<T>(attempt: () => Promise<T>): Promise<T> {
  for (const wait of WAITS_FOR_A_LOCK_MS) {
    try {
      return await attempt()
    } catch (error) {
      if (!LOCKED.includes(codeOf(error))) throw error
      await pause(wait)
    }
  }
  return attempt()
}

/** Makes a rename last. Windows and some network drives cannot, and do not need to. */
async function syncFolder(folder: string): Promise<void> {
  const handle = await open(folder, 'r').catch(nothing)
  await handle?.sync().catch(nothing)
  await handle?.close()
}

/** Writes beside `path`, a batch at a time so that the process stays responsive, and hands the result to `use`. */
export async function stage<T>(
  path: string,
  content: Content,
  use: (staged: Staged) => Promise<T>,
): Promise<T> {
  const temporary = join(dirname(path), `${temporaryPrefix(path)}${randomBytes(4).toString('hex')}.tmp`)
  const old = await stat(path).catch(nothing)
  if (old) await access(path, constants.W_OK)
  const hash = createHash('sha256')
  const file = await open(temporary, 'wx')
  try {
    try {
      if (old) await file.chmod(old.mode).catch(nothing)
      for (const batch of batches(content)) {
        hash.update(batch)
        await file.writeFile(batch)
      }
      await file.sync()
    } finally {
      await file.close()
    }
    return await use({
      hash: hash.digest('hex'),
      stamp: stampOf(await stat(temporary)),
      async place(target, check) {
        await whenUnlocked(async () => {
          await check?.()
          await rename(temporary, target)
        })
        await syncFolder(dirname(target))
      },
    })
  } finally {
    await rm(temporary, { force: true }).catch(nothing)
  }
}

/** After a crash at any moment, the file is the old one or the new one, whole. */
export function writeAtomically(path: string, content: Content): Promise<void> {
  return stage(path, content, (staged) => staged.place(path))
}

/** Removes what a crash left of the files that were staged beside `path`. */
export async function sweepTemporaries(path: string): Promise<void> {
  const prefix = temporaryPrefix(path)
  for (const name of (await readdir(dirname(path)).catch(nothing)) ?? [])
    if (name.startsWith(prefix)) await rm(join(dirname(path), name)).catch(nothing)
}
