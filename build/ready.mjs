import { createHash } from 'node:crypto'
import { existsSync, lstatSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fail, NPM, readJson, ROOT, run, tool } from './run.mjs'

const SOURCES = /^(src-|build$|package(-lock)?\.json$|tsconfig\.json$|electron\.vite\.config\.ts$)/
/** Any build empties this folder, and finishes with it. */
const STAMP = join(ROOT, 'out', 'renderer', 'built-from')

/** Vite needs `require` of ES modules, which Node has from 20.19 and 22.12. */
function checkNode() {
  if (process.features.require_module) return
  fail(`Building needs Node 20.19, 22.12 or later, and this is ${process.versions.node}.`)
}

/** npm writes its own list of what it installed once it has finished. */
function isInstalled() {
  if (!existsSync(join(ROOT, 'node_modules', '.package-lock.json'))) return false
  const installed = readJson('node_modules', '.package-lock.json').packages
  return Object.entries(readJson('package-lock.json').packages).every(
    ([path, { version, optional }]) =>
      path === '' || optional || (installed[path]?.version === version && existsSync(join(ROOT, path))),
  )
}

function install() {
  console.log('Installing dependencies…')
  const how = existsSync(join(ROOT, 'node_modules')) ? ['install', '--no-save'] : ['ci']
  run([
    ...NPM,
    ...how,
    '--global=false',
    '--include=dev',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  ])
}

function hashOfSources(hash = createHash('sha256'), folder = '') {
  for (const name of readdirSync(join(ROOT, folder))) {
    const path = join(folder, name)
    if (!folder && !SOURCES.test(path)) continue
    const entry = lstatSync(join(ROOT, path))
    if (entry.isDirectory()) hashOfSources(hash, path)
    else if (entry.isFile() && !path.endsWith('.tsbuildinfo'))
      hash.update(path).update(readFileSync(join(ROOT, path)))
  }
  return hash
}

/** Installs and builds, each only if it is out of date. */
export function getReady() {
  checkNode()
  if (!isInstalled()) install()
  const sources = hashOfSources().digest('hex')
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === sources) return
  // Not on standard output, where `npm pack` prints its file's name.
  console.error('Building…')
  rmSync(join(ROOT, 'out'), { recursive: true, force: true })
  run([...tool('electron-vite'), 'build', '--logLevel=warn'], { stdio: ['ignore', 2, 2] })
  writeFileSync(STAMP, sources)
}
