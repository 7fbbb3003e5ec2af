import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { documentsFolder, systemDocuments } from './documents'

function settingsFolder(): string {
  if (process.platform === 'win32') return process.env.APPDATA || join(homedir(), 'AppData', 'Roaming')
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support')
  return process.env.XDG_CONFIG_HOME || join(homedir(), '.config')
}

/** The same in both hosts, so that each sees the other's locks, journals and backups. */
export function dataFolder(usual = join(settingsFolder(), 'Tarafore GM')): string {
  return resolve(process.env.TARAFORE_DATA || usual)
}

export function campaignsFolder(askForDocuments: () => string = systemDocuments): string {
  return resolve(process.env.TARAFORE_CAMPAIGNS || join(documentsFolder(askForDocuments), 'Tarafore GM'))
}

function rootAbove(folder: string): string {
  const isRoot = existsSync(join(folder, 'package.json')) || dirname(folder) === folder
  return isRoot ? folder : rootAbove(dirname(folder))
}

let root: string | undefined

/** The package's root. It is searched for, because the bundler decides how deep this code lies. */
export const appFolder = (): string => (root ??= rootAbove(__dirname))
