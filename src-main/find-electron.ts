import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, resolve } from 'node:path'

/** A slow download may take as long as it likes, but a firewall that drops packets must not hold the launch. */
const STALL_MS = 45_000

/** For `xvfb-run`. Left to reset when its last client goes, the display drops one that is just connecting. */
export const XVFB_SWITCHES = ['-a', '-s', '-screen 0 1920x1080x24 -noreset']

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
}

/** This process's environment, less the setting with which editors built on Electron turn it into Node. */
export function electronEnvironment(): NodeJS.ProcessEnv {
  return { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
}

function packageFolder(root: string): string | null {
  try {
    return dirname(createRequire(join(root, 'package.json')).resolve('electron/package.json'))
  } catch {
    return null
  }
}

export function executableIn(dist: string, platform = process.platform): string {
  if (platform === 'darwin') return join(dist, 'Electron.app', 'Contents', 'MacOS', 'Electron')
  return join(dist, platform === 'win32' ? 'electron.exe' : 'electron')
}

/** The Electron binary for the built package at `root`, installed on first use. Where that fails, it prints why and gives null. */
export function findElectron(root: string): string | null {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (override) {
    const executable = executableIn(resolve(override))
    return existsSync(executable) ? executable : null
  }

  const folder = packageFolder(root)
  if (!folder) return null
  const executable = executableIn(join(folder, 'dist'))
  // The installer writes path.txt last, so without it the binary may be half unpacked.
  const isInstalled = (): boolean => existsSync(join(folder, 'path.txt')) && existsSync(executable)
  if (!isInstalled()) {
    const words = [join(root, 'out', 'main', 'install-electron.js'), folder, String(STALL_MS)]
    spawnSync(process.execPath, words, { stdio: ['ignore', 'ignore', 'inherit'] })
  }
  return isInstalled() ? executable : null
}
