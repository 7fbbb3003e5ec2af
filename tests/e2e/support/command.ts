import { execFile, type ExecFileOptions } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { ROOT } from './session'

export const BIN = join(ROOT, 'build/tarafore-gm.cjs')

/** Runs a program to its end, and answers with its standard output. It fails unless the exit code is 0. */
export async function run(program: string, words: string[], options?: ExecFileOptions): Promise<string> {
  return (await promisify(execFile)(program, words, { ...options, encoding: 'utf8' })).stdout
}

export const withoutDisplay = (env: NodeJS.ProcessEnv): NodeJS.ProcessEnv => ({
  ...env,
  DISPLAY: undefined,
  WAYLAND_DISPLAY: undefined,
})
