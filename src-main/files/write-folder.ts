import { mkdir, readdir, rm, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { codeOf, failAs, nothing } from './faults'

export type NamedFiles = AsyncIterable<[path: string, bytes: Uint8Array]>

async function fill(folder: string, files: NamedFiles): Promise<void> {
  const made = await mkdir(folder, { recursive: true }).catch((error: unknown) => {
    throw codeOf(error) === 'EEXIST' ? new Error('A file has that name.') : error
  })
  // A file manager leaves `.DS_Store` in a folder that looks empty.
  if ((await readdir(folder)).some((name) => name !== '.DS_Store'))
    throw new Error('The folder is not empty. Name a new or an empty one.')
  const written = new Set(made ? [made] : [])
  try {
    for await (const [path, bytes] of files) {
      written.add(join(folder, ...path.split('/', 1)))
      await mkdir(dirname(join(folder, path)), { recursive: true })
      await writeFile(join(folder, path), bytes, { flag: 'wx' })
    }
  } catch (error) {
    for (const path of written) await rm(path, { recursive: true, force: true }).catch(nothing)
    throw error
  }
}

/** Fills a new or empty folder, whole or not at all. The paths must be safe already. */
export const writeNewFolder = (folder: string, files: NamedFiles): Promise<void> =>
  fill(folder, files).catch(failAs(`“${basename(folder)}” was not saved.`))
