import { spawn } from 'node:child_process'
import { resolve } from 'node:path'
import { runInBrowser } from '../browser/run-in-browser'
import { sandboxSwitches } from '../find-chrome'
import { electronEnvironment, findElectron, hasDisplay } from '../find-electron'
import { appFolder } from '../folders'

/** A failure as early as this is a missing library, display or sandbox, and no fault in the GM's game. */
const STARTING_MS = 10_000

/** Settles when Electron ends, with whether it got going. */
function runElectron(executable: string, campaign: string | null): Promise<boolean> {
  const words = [...sandboxSwitches(), appFolder(), ...(campaign ? [campaign] : [])]
  const child = spawn(executable, words, { stdio: 'inherit', env: electronEnvironment() })
  const began = Date.now()
  const signals = ['SIGINT', 'SIGTERM'] as const
  // Once only: a second signal would cut short its closing of the campaign.
  const stop = (): void => void (child.killed || child.kill())
  for (const signal of signals) process.on(signal, stop)

  return new Promise<boolean>((settle) => {
    child.once('error', () => settle(false))
    child.once('exit', (code, signal) => {
      const failed = code !== 0 && !child.killed
      if (failed && signal !== 'SIGKILL' && Date.now() - began < STARTING_MS) return settle(false)
      if (failed) process.exitCode = code ?? 1
      settle(true)
    })
  }).finally(() => signals.forEach((signal) => process.off(signal, stop)))
}

/** Runs the app in Electron until it quits, or else answers why it cannot. */
async function tryElectron(campaign: string | null): Promise<string | null> {
  if (!hasDisplay()) return 'There is no display for a window'
  const executable = findElectron(appFolder())
  if (!executable) return 'Electron’s binary is not here '
  return (await runElectron(executable, campaign)) ? null : 'Electron did not start'
}

export async function openApp(options: { campaign: string | null; browser: boolean }): Promise<void> {
  const campaign = options.campaign && resolve(options.campaign)
  if (!options.browser) {
    const obstacle = await tryElectron(campaign)
    if (obstacle === null) return
    process.stderr.write(`${obstacle}, so Tarafore GM will run in your browser instead.\n`)
  }
  await runInBrowser(campaign)
}
