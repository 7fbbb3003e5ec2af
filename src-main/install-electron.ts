// A program, run as `node install-electron.js ELECTRON_PACKAGE_FOLDER STALL_MS`. It is a process of its own because
// the proxy that it sets up takes over every `fetch`.
import { spawnSync } from 'node:child_process'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { explainDownload, explainUnpacking } from './install-faults'

interface Progress {
  transferred: number
  percent: number
}

/** As much as is used of `@electron/get`, which is Electron's dependency and not ours. */
interface Downloader {
  initializeProxy(): void
  downloadArtifact(details: object): Promise<string>
}

const [folder = '', stallMs] = process.argv.slice(2)
const fromElectron = createRequire(join(folder, 'package.json'))
const { env, stderr } = process

/** A terminal's line is rewritten at each percent; a log gets a line for each tenth. */
function progressLine(): (progress: Progress) => void {
  const step = stderr.isTTY ? 1 : 10
  let shown = 0
  return ({ transferred, percent }) => {
    const reached = Math.floor((percent * 100) / step) * step
    if (reached === shown) return
    shown = reached
    const end = stderr.isTTY && reached < 100 ? '\r' : '\n'
    stderr.write(`  ${reached}% (${Math.round(transferred / 1e6)} MB)${end}`)
  }
}

/** Fills the installer's cache. Left to download, it is silent for 30 seconds, ignores proxies and drops an error's cause. */
async function download(): Promise<void> {
  const downloader = fromElectron('@electron/get') as Downloader
  const npmProxy = env.npm_config_https_proxy || env.npm_config_proxy
  if (npmProxy && !env.https_proxy) env.HTTPS_PROXY ||= npmProxy
  downloader.initializeProxy()

  const stalled = new AbortController()
  const stall = setTimeout(
    () => stalled.abort(new Error(`Nothing arrived for ${Number(stallMs) / 1000} seconds`)),
    Number(stallMs),
  )
  const show = progressLine()
  await downloader
    .downloadArtifact({
      artifactName: 'electron',
      version: (fromElectron('./package.json') as { version: string }).version,
      checksums: fromElectron('./checksums.json') as object,
      // Set, so that the installer looks in its cache for the same build.
      arch: (env.ELECTRON_INSTALL_ARCH ||= env.npm_config_arch ||= process.arch),
      cacheRoot: env.electron_config_cache,
      downloadOptions: {
        quiet: true,
        signal: stalled.signal,
        getProgressCallback(progress: Progress) {
          stall.refresh()
          show(progress)
        },
      },
    })
    .finally(() => clearTimeout(stall))
}

function fail(reason: string): never {
  stderr.write(`${reason}\n`)
  process.exit(1)
}

async function install(): Promise<void> {
  stderr.write('Downloading Electron, this once…\n')
  await download().catch((error: unknown) => fail(explainDownload(error)))
  stderr.write('Unpacking it…\n')
  const installer = spawnSync(process.execPath, [join(folder, 'install.js')], { encoding: 'utf8' })
  if (installer.status !== 0) fail(explainUnpacking(installer.error?.message ?? installer.stderr))
}

void install()
