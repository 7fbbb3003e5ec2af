import { readdir, realpath } from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import { viewSchema, type View } from '@shared/view'
import { z } from 'zod'
import { hashOf } from '../files/atomic-file'
import { nothing } from '../files/faults'
import { remembered, type Remembered } from '../remembered'
import { Backups } from './backups'

/** Where a campaign's file was last seen, and the id that it held. */
const placeSchema = z.object({ path: z.string(), id: z.string() })
type Place = z.infer<typeof placeSchema>

/** Where one campaign lives: its file, and its folder among the app's data. */
export interface Home {
  /** With links followed, so that every way to one file leads to one journal. It changes when the file is renamed. */
  path: string
  key: string
  folder: string
  backups: Backups
  view: Remembered<View>
  place: Remembered<Place>
}

/** Also of a file that is gone, as far as its folders are still there. */
export function realPathOf(path: string): Promise<string> {
  return realpath(path).catch(async () =>
    dirname(path) === path ? path : join(await realPathOf(dirname(path)), basename(path)),
  )
}

export function homeAt(key: string, path: string, dataFolder: string): Home {
  const folder = join(dataFolder, 'saved', key)
  const view = remembered(join(folder, 'view.json'), viewSchema)
  const place = remembered(join(folder, 'place.json'), placeSchema)
  return { path, key, folder, backups: new Backups(folder), view, place }
}

export async function knownPlaces(dataFolder: string): Promise<(Place & { key: string })[]> {
  const keys = (await readdir(join(dataFolder, 'saved')).catch(nothing)) ?? []
  return keys.flatMap((key) => {
    const place = homeAt(key, '', dataFolder).place.read()
    return place ? { ...place, key } : []
  })
}

/** A key comes from the path at which the campaign was first opened, and stays with it from then on. */
export async function homeOf(named: string, dataFolder: string): Promise<Home> {
  const path = await realPathOf(resolve(named))
  const nth = (n: number): Home =>
    homeAt(hashOf(n > 0 ? `${path} ${n}` : path).slice(0, 16), path, dataFolder)
  if (nth(0).place.read()?.path === path) return nth(0)
  const known = (await knownPlaces(dataFolder)).find((place) => place.path === path)
  if (known) return homeAt(known.key, path, dataFolder)
  for (let n = 0; ; n++) if (!nth(n).place.read()) return nth(n)
}

export function notePlace({ place, path }: Home, id = place.read()?.id): void {
  const old = place.read()
  if (id !== undefined && (old?.path !== path || old.id !== id)) place.write({ path, id })
}
