import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

const COMMANDS = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser', 'microsoft-edge']

const placesOnPath = (command: string): string[] =>
  (process.env.PATH ?? '').split(delimiter).flatMap((folder) => (folder ? [join(folder, command)] : []))

export const findOnPath = (command: string): string | undefined => placesOnPath(command).find(existsSync)

function places(): string[] {
  if (process.platform === 'darwin') {
    const apps = ['Google Chrome', 'Chromium', 'Microsoft Edge']
    return apps.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`)
  }
  if (process.platform === 'win32') {
    const roots = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap(
      (name) => process.env[name] ?? [],
    )
    const apps = [
      'Google/Chrome/Application/chrome.exe',
      'Chromium/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
    ]
    return apps.flatMap((app) => roots.map((root) => join(root, app)))
  }
  return COMMANDS.flatMap(placesOnPath)
}

/** The installed Chrome, Chromium or Edge, or else just the one that TARAFORE_CHROME names. */
export function findChrome(): string | null {
  const chosen = process.env.TARAFORE_CHROME
  return (chosen ? [chosen] : places()).find((path) => existsSync(path)) ?? null
}

/** Chromium, and so Electron, refuses to start its sandbox as root. */
export const sandboxSwitches = (): string[] => (process.getuid?.() === 0 ? ['--no-sandbox'] : [])
