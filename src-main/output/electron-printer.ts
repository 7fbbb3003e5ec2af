import { execFile } from 'node:child_process'
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { sandboxSwitches } from '../find-chrome'
import { electronEnvironment } from '../find-electron'
import { appFolder } from '../folders'
import type { OpenPrinter } from './page-setup'

const NO_DISPLAY = process.platform === 'linux' ? ['--ozone-platform=headless'] : []

/** Prints from outside Electron, by running the app once for each document, with throwaway user data. */
export function electronPrinter(executable: string): OpenPrinter {
  return {
    async print(page, signal) {
      const folder = await mkdtemp(join(tmpdir(), 'tarafore-print-'))
      try {
        await writeFile(join(folder, 'page.json'), JSON.stringify(page))
        const words = [...sandboxSwitches(), ...NO_DISPLAY, appFolder(), `--print-folder=${folder}`]
        await promisify(execFile)(executable, words, { env: electronEnvironment(), signal })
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
