import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'

/** In base64, because a console's code page would garble a name such as "Документы". */
const ASK_WINDOWS =
  "[Convert]::ToBase64String([Text.Encoding]::UTF8.GetBytes([Environment]::GetFolderPath('MyDocuments')))"

function onWindows(): string {
  const words = ['-NoProfile', '-NonInteractive', '-Command', ASK_WINDOWS]
  const answer = execFileSync('powershell.exe', words, {
    encoding: 'utf8',
    timeout: 15_000,
    windowsHide: true,
  })
  return Buffer.from(answer, 'base64').toString()
}

function onLinux(env: NodeJS.ProcessEnv, home: string): string {
  const file = join(env.XDG_CONFIG_HOME || join(home, '.config'), 'user-dirs.dirs')
  const text = existsSync(file) ? readFileSync(file, 'utf8') : ''
  const named = /^\s*XDG_DOCUMENTS_DIR\s*=\s*"(.*)"/m.exec(text)?.[1] ?? '$HOME'
  return named.replace(/\\(.)/g, '$1').replace(/^\$HOME/, () => home)
}

/** What Electron's `app.getPath('documents')` gives, for use without Electron. OneDrive and translated desktops move it. */
export function systemDocuments(platform = process.platform, env = process.env, home = homedir()): string {
  if (platform === 'win32') return onWindows()
  return platform === 'darwin' ? join(home, 'Documents') : onLinux(env, home)
}

/** The system may have no answer: Windows has none while Documents is on a drive or a OneDrive that is gone. */
export function documentsFolder(askSystem: () => string): string {
  const usual = join(homedir(), 'Documents')
  try {
    return askSystem() || usual
  } catch {
    return usual
  }
}
