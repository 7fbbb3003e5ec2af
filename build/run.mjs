import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('..', import.meta.url))

export const readJson = (...path) => JSON.parse(readFileSync(join(ROOT, ...path), 'utf8'))

export function fail(message) {
  console.error(message)
  process.exit(1)
}

/** Runs a command in the project's root, and ends this script if it fails. */
export function run([command, ...words], options) {
  const { status, error } = spawnSync(command, words, { cwd: ROOT, stdio: 'inherit', ...options })
  if (error) fail(`${command} could not be run: ${error.message}`)
  if (status !== 0) process.exit(status ?? 1)
}

/** The command for a dependency's tool. Going through Node needs no shell on Windows. */
export function tool(name) {
  const { bin } = readJson('node_modules', name, 'package.json')
  const script = typeof bin === 'string' ? bin : Object.values(bin)[0]
  return [process.execPath, join(ROOT, 'node_modules', name, script)]
}

export const NPM = process.env.npm_execpath ? [process.execPath, process.env.npm_execpath] : ['npm']
