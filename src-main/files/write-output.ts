import { realpath, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { writeAtomically } from './atomic-file'
import { failAs, nothing } from './faults'

async function replace(path: string, bytes: Uint8Array): Promise<void> {
  // A rename would replace even a device.
  const existing = await stat(path).catch(nothing)
  if (existing && !existing.isFile()) throw new Error('A folder or a device has that name.')
  await writeAtomically(path, Buffer.from(bytes))
}

/** Writes an export whole or not at all, through any link, and says in plain words why not. */
export async function writeOutput(path: string, bytes: Uint8Array): Promise<void> {
  const target = await realpath(path).catch(() => path)
  await replace(target, bytes).catch(failAs(`“${basename(path)}” was not saved.`))
}
