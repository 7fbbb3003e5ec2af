import { realpath } from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import { viewSchema, type View } from '@shared/view'
import { hashOf } from '../files/atomic-file'
import { remembered, type Remembered } from '../remembered'
import { Backups } from './backups'

/** Where one campaign lives: its file, and its folder among the app's data. */
export interface Home {
  /** With links followed, so that every way to one file leads to one journal. */
  path: string
  key: string
  folder: string
  backups: Backups
  view: Remembered<View>
}

/** Also of a file that is gone, as far as its folders are still there. */
function realPathOf(path: string): Promise<string> {
  return realpath(path).catch(async () =>
    dirname(path) === path ? path : join(await realPathOf(dirname(path)), basename(path)),
  )
}

export async function homeOf(named: string, dataFolder: string): Promise<Home> {
  const path = await realPathOf(resolve(named))
  const key = hashOf(path).slice(0, 16)
  const folder = join(dataFolder, 'saved', key)
  const view = remembered(join(folder, 'view.json'), viewSchema)
  return { path, key, folder, backups: new Backups(folder), view }
}
