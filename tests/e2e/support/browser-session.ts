import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { findChrome } from '../../../src-main/find-chrome'
import { OFFLINE_SWITCHES } from '../../../src-main/print/devtools'
import { ROOT, SIZE, type Session, type SessionOptions } from './session'

/** The address that a starting fallback prints. */
export function printedAddress(server: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    let printed = ''
    server.stdout!.on('data', (chunk) => {
      const address = /^(http:\S+)\n/m.exec((printed += chunk))?.[1]
      if (address) resolve(address)
    })
    server.once('close', (code) =>
      reject(new Error(`The fallback ended (${code}) after printing: ${printed}`)),
    )
  })
}

export async function startBrowser(options: SessionOptions): Promise<Session> {
  const { root = ROOT, campaign, env, folder } = options
  const executablePath = findChrome()
  if (!executablePath) throw new Error('Install Chrome or Chromium, or name one in TARAFORE_CHROME.')
  const words = [join(root, 'build/tarafore-gm.cjs'), '--browser', ...(campaign ? [campaign] : [])]
  const stopper = ['--require', join(__dirname, 'stop-with-input.cjs')]
  const server = spawn(process.execPath, [...stopper, ...words], {
    cwd: folder,
    env,
    stdio: ['pipe', 'pipe', 'inherit'],
  })
  const exited = once(server, 'exit')
  const address = await printedAddress(server)
  const context = await chromium.launchPersistentContext(join(folder, 'profile'), {
    executablePath,
    viewport: SIZE,
    args: OFFLINE_SWITCHES,
  })
  options.watch(context)
  const page = context.pages()[0]!
  await page.goto(address)

  return {
    page,
    async catchFile(action) {
      const [download] = await Promise.all([page.waitForEvent('download', { timeout: 60_000 }), action()])
      const path = join(mkdtempSync(join(folder, 'saved-')), download.suggestedFilename())
      await download.saveAs(path)
      return path
    },
    async quit() {
      await page.goto('about:blank').catch(() => undefined)
      await context.close()
      server.stdin.end()
      await exited
    },
    async kill() {
      server.kill('SIGKILL')
      await exited
      await context.close()
    },
  }
}
