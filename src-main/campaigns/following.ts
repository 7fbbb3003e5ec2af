import { createReadStream, existsSync } from 'node:fs'
import { readdir, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { text } from 'node:stream/consumers'
import { campaignIdAtEnd } from '@shared/campaign/file/frame'
import { NAME_LENGTH } from '@shared/campaign/file/stamp'
import { LIMITS } from '@shared/limits'
import { stampOf } from '../files/atomic-file'
import { nothing } from '../files/faults'
import { conflictedCopies } from './conflicted-copies'
import { EXTENSION } from './file-names'
import { homeAt, homeOf, knownPlaces, realPathOf, type Home } from './home'
import { hashOfFile } from './read-file'

const END_BYTES = 64

export interface Located {
  home: Home
  /** The path that this campaign's file had, where it has been renamed or moved. */
  movedFrom?: string
  /** This computer knows the campaign by another file, which is still there. */
  isCopy?: boolean
}

/** A file with no lineage is named by its hash, which is worked out only where that is worth the time. */
async function campaignIdOf(path: string, orHash: boolean): Promise<string | null> {
  const stats = await stat(path)
  if (!stats.isFile() || stats.size > LIMITS.campaignBytes) return null
  const id = campaignIdAtEnd(
    await text(createReadStream(path, { start: Math.max(0, stats.size - END_BYTES) })),
  )
  return id ?? (orHash ? (await hashOfFile(path)).slice(0, NAME_LENGTH) : null)
}

/** The home of the campaign in a file, which may be the home of a file that has gone from somewhere else. */
export async function locate(named: string, dataFolder: string): Promise<Located> {
  const home = await homeOf(named, dataFolder)
  const known = home.place.read()
  const id = await campaignIdOf(home.path, !existsSync(home.folder)).catch(nothing)
  if (id === null || id === known?.id) return { home }
  const others = (await knownPlaces(dataFolder)).filter((place) => place.id === id)
  for (const { key, path } of others) {
    // Where only the letter case has changed, the old name may still lead to the file.
    if (existsSync(path) && (await realPathOf(path)) !== home.path) continue
    if (known) home.place.write({ ...known, path: '' })
    return { home: homeAt(key, home.path, dataFolder), movedFrom: path }
  }
  return { home, isCopy: others.length > 0 }
}

/** Where in its folder the file with this stamp is now. A sync tool that sets it aside as a copy is not followed. */
export async function renamedTo(path: string, stamp: string | null): Promise<string | null> {
  const skipped = [basename(path), ...(await conflictedCopies(path)).map(({ id }) => id)]
  for (const name of (await readdir(dirname(path)).catch(nothing)) ?? []) {
    const other = join(dirname(path), name)
    const stats = name.endsWith(EXTENSION) && !skipped.includes(name) && (await stat(other).catch(nothing))
    if (stats && stampOf(stats) === stamp) return other
  }
  return null
}
