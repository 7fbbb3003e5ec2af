import { mkdir, readFile, rm, stat, utimes, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { codeOf, nothing } from '../files/faults'

const HEARTBEAT_MS = 10_000
/** A process id can be given out again after a crash, so a lock must also have been touched lately. */
const STALE_MS = 6 * HEARTBEAT_MS

const heldHere = new Set<string>()

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0)
  } catch (error) {
    return codeOf(error) === 'EPERM'
  }
}

async function isHeld(path: string): Promise<boolean> {
  const pid = Number(await readFile(path, 'utf8').catch(nothing))
  if (pid === process.pid) return heldHere.has(path)
  const touched = (await stat(path).catch(nothing))?.mtimeMs ?? 0
  return isRunning(pid) && Date.now() - touched < STALE_MS
}

/** False only where there is a lock already: a full disk must not keep the GM from reading the campaign. */
const claim = (path: string): Promise<boolean> =>
  writeFile(path, String(process.pid), { flag: 'wx' }).then(
    () => true,
    (error: unknown) => codeOf(error) !== 'EEXIST',
  )

/** Keeps a second process away from one campaign's journal. Returns the way to unlock it. */
export async function lock(folder: string): Promise<() => Promise<void>> {
  const path = join(folder, 'lock')
  await mkdir(folder, { recursive: true }).catch(nothing)
  if (!(await claim(path))) {
    const taken =
      (await isHeld(path)) || (await rm(path, { force: true }).then(async () => !(await claim(path))))
    if (taken) throw new Error('It is open in another Tarafore GM on this computer. Close it there first.')
  }
  heldHere.add(path)
  const heartbeat = setInterval(() => void utimes(path, new Date(), new Date()).catch(nothing), HEARTBEAT_MS)
  heartbeat.unref()
  return async () => {
    clearInterval(heartbeat)
    await rm(path).catch(nothing)
    heldHere.delete(path)
  }
}
