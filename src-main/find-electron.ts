import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

/** Generous for 120 MB; a firewall that drops packets would otherwise hold the launch for ever. */
const DOWNLOAD_MS = 5 * 60_000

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

/**
 * The Electron binary for the package at `root`, downloaded on first use; null where it cannot be had.
 * Electron's own package knows where it is. It is asked in a child, as it prints a stack when it fails.
 */
export function findElectron(root: string): string | null {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  const folder = packageFolder(root)
  if (!folder) return null
  const options = { cwd: folder, encoding: 'utf8', timeout: DOWNLOAD_MS } as const
  if (!override && !existsSync(join(folder, 'path.txt'))) {
    process.stderr.write('Downloading Electron, this once…\n')
    if (spawnSync(process.execPath, ['install.js'], options).status !== 0) return null
  }
  const path = spawnSync(process.execPath, ['-p', 'require("./index.js")'], options)
    .stdout.trim()
    .split('\n')
    .at(-1)
  return path && existsSync(path) ? path : null
}
