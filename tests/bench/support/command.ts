import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { timeOf, type Bench } from './bench'

/** From spawning `tarafore-gm` until it has ended well. */
export function timeCommand(bench: Bench, ...words: string[]): Promise<number> {
  const options = { env: bench.environmentFor('command'), maxBuffer: Infinity }
  return timeOf(() => promisify(execFile)(process.execPath, ['build/tarafore-gm.cjs', ...words], options))
}
