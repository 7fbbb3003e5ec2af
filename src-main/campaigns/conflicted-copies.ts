import { readdir, stat } from 'node:fs/promises'
import { join, parse } from 'node:path'
import type { Backup } from '@shared/ipc/campaign-calls'
import { nothing } from '../files/faults'

/** What sync tools add to a file's name. */
const ADDITIONS = [
  /^[ ._-].*(confli|konflikt)/i, // Dropbox, Nextcloud, Syncthing
  /^ ?\(\d+\)$/, // Google Drive
  /^ \d$/, // iCloud
  /^-[A-Z][A-Z\d-]+$/, // OneDrive: the computer's name
]

/** The files beside a campaign that look like a sync tool's copies of it. */
export async function conflictedCopies(path: string): Promise<Backup[]> {
  const { dir, name, ext } = parse(path)
  const copies: Backup[] = []
  for (const id of (await readdir(dir).catch(nothing)) ?? []) {
    if (!id.startsWith(name) || !id.endsWith(ext)) continue
    const addition = id.slice(name.length, id.length - ext.length)
    const stats =
      ADDITIONS.some((pattern) => pattern.test(addition)) && (await stat(join(dir, id)).catch(nothing))
    if (stats && stats.isFile()) copies.push({ id, at: stats.mtimeMs, reason: 'copy', bytes: stats.size })
  }
  return copies
}
