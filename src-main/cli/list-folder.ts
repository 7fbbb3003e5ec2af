import { lstat, readdir, readFile, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { isHiddenName, type Entry } from '@shared/exchange/entries'
import type { Remark } from '@shared/exchange/findings'
import { checkCount } from '@shared/notation/import-limits'

export interface Listing {
  entries: Entry[]
  leftOut: Remark[]
}

/** A folder's ordinary files, by their paths within it. A link could lead out of it, and is not followed. */
export async function listFolder(root: string): Promise<Listing> {
  const [folders, paths, leftOut]: [string[], string[], Remark[]] = [[''], [], []]
  for (const folder of folders) {
    for (const name of await readdir(join(root, folder))) {
      const path = folder + name
      if (isHiddenName(name)) continue
      const each = await lstat(join(root, path))
      if (each.isDirectory()) folders.push(`${path}/`)
      else if (each.isFile()) paths.push(path)
      else leftOut.push({ where: path, message: 'This is a link or a device. It is left out.' })
    }
    checkCount(paths.length + folders.length, 'files in a folder')
  }
  const entries = await Promise.all(
    paths.map(async (path): Promise<Entry> => ({
      path,
      size: (await stat(join(root, path))).size,
      read: async (most) => (await readFile(join(root, path))).subarray(0, most),
    })),
  )
  return { entries, leftOut }
}
