import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { fail, ROOT, run } from './run.mjs'

/** The tests look for a browser and for Electron with the app's own code. */
async function importSource(path) {
  const { runnerImport } = await import('vite')
  return (await runnerImport(join(ROOT, path))).module
}

const isRootOnDebian = () => process.getuid?.() === 0 && existsSync('/etc/debian_version')

/** The fallback's tests and the PDF tests need one, even where Electron runs. */
export async function ensureChrome() {
  const { findChrome } = await importSource('src-main/find-chrome.ts')
  if (!findChrome() && !process.env.TARAFORE_CHROME && isRootOnDebian()) {
    console.log('No Chrome or Chromium is installed. Installing Debian’s chromium…')
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
    run(['apt-get', 'update', '-qq'], { env })
    run(['apt-get', 'install', '-y', '-qq', '--no-install-recommends', 'chromium'], {
      env,
      stdio: ['ignore', 'ignore', 2],
    })
  }
  if (!findChrome())
    fail('The tests need Google Chrome or Chromium. Install one, or give its path in TARAFORE_CHROME.')
}

/** The host that the end-to-end tests can run in, and the command that gives it a display, if it needs one. */
export async function chooseHost() {
  const { findOnPath } = await importSource('src-main/find-chrome.ts')
  const { findElectron, hasDisplay, XVFB_SWITCHES } = await importSource('src-main/find-electron.ts')
  const asked = process.env.E2E_HOST
  if (asked === 'browser') return { host: asked, display: [] }

  const xvfb = findOnPath('xvfb-run')
  let obstacle = null
  if (!hasDisplay() && !xvfb) obstacle = 'There is no display, and no xvfb-run to make one'
  else if (!findElectron(ROOT)) obstacle = 'Electron’s binary is not here '

  if (!obstacle) return { host: 'electron', display: hasDisplay() ? [] : [xvfb, ...XVFB_SWITCHES] }
  if (asked === 'electron') fail(`${obstacle}, and E2E_HOST asks for Electron.`)
  console.log(`${obstacle}, so the end-to-end tests will run on the browser fallback.`)
  return { host: 'browser', display: [] }
}
