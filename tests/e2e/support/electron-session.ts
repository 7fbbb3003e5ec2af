import { once } from 'node:events'
import { existsSync, mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { _electron, expect, type ElectronApplication } from '@playwright/test'
import { sandboxSwitches } from '../../../src-main/find-chrome'
import { findElectron } from '../../../src-main/find-electron'
import { ROOT, SIZE, type Session, type SessionOptions } from './session'

export interface ElectronSession extends Session {
  electron: ElectronApplication
}

/** The state of the stand-ins for native dialogs, in the app's main process. */
export interface DialogAnswers {
  /** Null cancels. Where it is unset, a save takes the suggested name, in `folder` or else the suggested one. */
  next?: string | null
  folder?: string
  saved?: string
}
declare const global: { answers: DialogAnswers }

export function electronBinary(): string {
  const binary = findElectron(ROOT)
  if (!binary) throw new Error('Electron’s binary cannot be had. Set E2E_HOST=browser to test the fallback.')
  return binary
}

export function setAnswers(electron: ElectronApplication, answers: DialogAnswers): Promise<void> {
  return electron.evaluate((_electron, given) => void Object.assign(global.answers, given), answers)
}

function stubDialogs(electron: ElectronApplication): Promise<void> {
  return electron.evaluate(({ dialog }) => {
    const answers: DialogAnswers = (global.answers = {})
    function take(otherwise: string | null) {
      const path = answers.next === undefined ? otherwise : answers.next
      delete answers.next
      return path
    }
    Object.assign(dialog, {
      async showOpenDialog() {
        const path = take(null)
        return { canceled: path === null, filePaths: path === null ? [] : [path] }
      },
      async showSaveDialog(_window: unknown, { defaultPath }: { defaultPath: string }) {
        const path = take(
          answers.folder ? `${answers.folder}/${defaultPath.split(/[\\/]/).at(-1)}` : defaultPath,
        )
        answers.saved = path ?? undefined
        delete answers.folder
        return { canceled: path === null, filePath: path ?? '' }
      },
    })
  })
}

/** Tests measure windows in whole pixels and place them, which a scaled screen and Wayland do not allow. */
const PLAIN_SCREEN = [
  '--force-device-scale-factor=1',
  ...(process.platform === 'linux' ? ['--ozone-platform=x11'] : []),
]

export async function startElectron(options: SessionOptions): Promise<ElectronSession> {
  const { executable, root = ROOT, switches = [], campaign, env, folder } = options
  const electron = await _electron.launch({
    executablePath: executable ?? electronBinary(),
    args: [
      ...sandboxSwitches(),
      ...PLAIN_SCREEN,
      ...switches,
      ...(executable ? [] : [root]),
      ...(campaign ? [campaign] : []),
    ],
    cwd: folder,
    env,
  })
  const exited = once(electron.process(), 'exit')
  options.watch(electron.context())
  const page = await electron.firstWindow()
  await stubDialogs(electron)
  await (
    await electron.browserWindow(page)
  ).evaluate((window, size) => {
    window.setMenuBarVisibility(false)
    window.setContentSize(size.width, size.height)
  }, SIZE)

  return {
    electron,
    page,
    async catchFile(action) {
      await setAnswers(electron, { folder: mkdtempSync(join(folder, 'saved-')), saved: '' })
      await action()
      const saved = async () => (await electron.evaluate(() => global.answers.saved)) ?? ''
      await expect
        .poll(async () => existsSync(await saved()), { message: 'a saved file', timeout: 60_000 })
        .toBe(true)
      return saved()
    },
    async quit() {
      await electron.close()
      await exited
    },
    async kill() {
      // On Windows, the process that Playwright started is only a shell around the app.
      process.kill(await electron.evaluate(() => process.pid), 'SIGKILL')
      await exited
    },
  }
}
