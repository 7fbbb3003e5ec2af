import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { safeFileName } from '../files/file-name'

export const EXTENSION = '.tarafore'

/** A path that no file has. Its numbering is unlike any sync tool's, so it is not taken for a conflicted copy. */
export function freePath(folder: string, name: string, suffix = ''): string {
  const stem = safeFileName(name, EXTENSION.slice(1)).slice(0, -EXTENSION.length) + suffix
  for (let number = 1; ; number++) {
    const path = join(folder, `${stem}${number > 1 ? ` (no. ${number})` : ''}${EXTENSION}`)
    if (!existsSync(path)) return path
  }
}
