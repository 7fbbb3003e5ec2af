import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'

function settingsFolder(): string {
  if (process.platform === 'win32') return process.env.APPDATA || join(homedir(), 'AppData', 'Roaming')
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support')
  return process.env.XDG_CONFIG_HOME || join(homedir(), '.config')
}

/** The same in both hosts, so that each sees the other's locks, journals and backups. */
export function dataFolder(usual = join(settingsFolder(), 'Tarafore GM')): string {
  return resolve(process.env.TARAFORE_DATA || usual)
}

export function campaignsFolder(documents = join(homedir(), 'Documents')): string {
  return resolve(process.env.TARAFORE_CAMPAIGNS || join(documents, 'Tarafore GM'))
}

/** The package's root. It is searched for, because the bundler decides how deep this code lies. */
export function appFolder(from = __dirname): string {
  const isRoot = existsSync(join(from, 'package.json')) || dirname(from) === from
  return isRoot ? from : appFolder(dirname(from))
}
