import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { mkdir, rm, writeFile } from 'node:fs/promises'
import { Module } from 'node:module'
import { basename, dirname, join } from 'node:path'
import { Script } from 'node:vm'

type Compile = (this: NodeJS.Module, source: string, path: string) => unknown
type Wrapped = (...scope: unknown[]) => unknown

const SEAL_BYTES = 32

/** V8 would run a damaged cache, or one for another source of the same length, and crash at every launch. */
const sealOf = (source: string, code: Buffer): Buffer =>
  createHash('sha256').update(source).update(code).digest()

function readCode(file: string, source: string): Buffer | undefined {
  try {
    const stored = readFileSync(file)
    const code = stored.subarray(SEAL_BYTES)
    return sealOf(source, code).equals(stored.subarray(0, SEAL_BYTES)) ? code : undefined
  } catch {
    return undefined
  }
}

/**
 * Loads modules with the bytecode of an earlier launch, kept in `folder`. Call `store` once they have been at work:
 * it keeps every function that has run by then, where Node's own cache has only a module's top level.
 */
export async function withCodeCache<T>(
  folder: string,
  load: () => Promise<T>,
): Promise<{ loaded: T; store: () => Promise<void> }> {
  const compiled: { file: string; source: string; script: Script }[] = []
  let isCurrent = true

  const modules = Module.prototype as unknown as { _compile: Compile }
  const usual = modules._compile
  modules._compile = function (source, path) {
    const file = join(folder, `${basename(path)}.code`)
    const cachedData = readCode(file, source)
    const script = new Script(Module.wrap(source), { filename: path, cachedData })
    isCurrent &&= cachedData !== undefined && !script.cachedDataRejected
    compiled.push({ file, source, script })
    const run = script.runInThisContext() as Wrapped
    return run.call(this.exports, this.exports, Module.createRequire(path), this, path, dirname(path))
  }

  async function store(): Promise<void> {
    if (isCurrent) return
    await rm(folder, { recursive: true, force: true })
    await mkdir(folder, { recursive: true })
    for (const { file, source, script } of compiled) {
      const code = script.createCachedData()
      await writeFile(file, Buffer.concat([sealOf(source, code), code]))
    }
  }

  const loaded = await load().finally(() => (modules._compile = usual))
  return { loaded, store }
}
