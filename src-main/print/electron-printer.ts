import { execFile } from 'node:child_process'
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { findOnPath, sandboxSwitches } from '../find-chrome'
import { electronEnvironment, hasDisplay, XVFB_SWITCHES } from '../find-electron'
import { appFolder } from '../folders'
import type { OpenPrinter } from './page-setup'

/** Even a hidden window needs a display. Xvfb gives any Electron one; only a recent one can do without. */
function commandFor(executable: string, folder: string): [string, string[]] {
  const words = [...sandboxSwitches(), appFolder(), `--print-folder=${folder}`]
  if (hasDisplay()) return [executable, words]
  const xvfb = findOnPath('xvfb-run')
  return xvfb
    ? [xvfb, [...XVFB_SWITCHES, executable, ...words]]
    : [executable, ['--ozone-platform=headless', ...words]]
}

/** Prints from outside Electron, by running the app once for each document, with throwaway user data. */
export function electronPrinter(executable: string): OpenPrinter {
  return {
    async print(page, signal) {
      const folder = await mkdtemp(join(tmpdir(), 'tarafore-print-'))
      try {
        await writeFile(join(folder, 'page.json'), JSON.stringify(page))
        await promisify(execFile)(...commandFor(executable, folder), { env: electronEnvironment(), signal })
        return await readFile(join(folder, 'page.pdf'))
      } catch (error) {
        throw new Error('Electron could not make the PDF. Install Chrome, Chromium or Edge.', {
          cause: error,
        })
      } finally {
        await rm(folder, { recursive: true, force: true, maxRetries: 5 })
      }
    },
    close: () => undefined,
  }
}
