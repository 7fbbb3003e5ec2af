import { execFile } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { bin } from '../../../package.json'

const fromRoot = (path: string) => fileURLToPath(new URL(`../../../${path}`, import.meta.url))

export const BIN = fromRoot(bin['tarafore-gm'])
export const fixture = (name: string) => fromRoot(`tests/fixtures/exchange/${name}`)

/** Runs the built command as a real process, with no display. */
export function tarafore(args: string[], input = '', cwd?: string) {
  const options = { cwd, env: { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '' }, maxBuffer: 2 ** 26 }
  return new Promise<{ code: number | null; stdout: string; stderr: string }>((settle) => {
    const child = execFile(process.execPath, [BIN, ...args], options, (_, stdout, stderr) =>
      settle({ code: child.exitCode, stdout, stderr }),
    )
    child.stdin!.on('error', () => undefined).end(input)
  })
}
