import { execFile } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { createServer, type RequestListener, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { zipSync } from 'fflate'
import { expect, onTestFinished, test } from 'vitest'
import { executableIn } from '../../../src-main/find-electron'
import { explainUnpacking } from '../../../src-main/install-faults'

const VERSION = '45.0.0'
const ZIP = Buffer.from(zipSync({ version: Buffer.from(VERSION) }))

const addressOf = (server: Server) => `http://127.0.0.1:${(server.address() as AddressInfo).port}/`

async function listen(answer: RequestListener): Promise<Server> {
  const server = createServer(answer).listen(0, '127.0.0.1')
  onTestFinished(() => void server.close().closeAllConnections())
  await once(server, 'listening')
  return server
}

/** Runs the built program on a copy of Electron's real installer, which is told to expect `zip` from `mirror`. */
async function install(mirror: string, { zip = ZIP, stallMs = 30_000, env = {} } = {}) {
  const root = mkdtempSync(join(tmpdir(), 'tarafore-install-'))
  onTestFinished(() => rmSync(root, { recursive: true, force: true }))
  const folder = join(root, 'electron')
  mkdirSync(folder)
  copyFileSync('node_modules/electron/install.js', join(folder, 'install.js'))
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ version: VERSION }))
  const name = `electron-v${VERSION}-${process.platform}-${process.arch}.zip`
  const checksums = { [name]: createHash('sha256').update(zip).digest('hex') }
  writeFileSync(join(folder, 'checksums.json'), JSON.stringify(checksums))

  // Nothing is inherited, so this machine's own proxy and mirror play no part.
  const only = {
    NODE_PATH: resolve('node_modules'),
    ELECTRON_MIRROR: mirror,
    electron_config_cache: root,
    ...env,
  }
  const words = [resolve('out/main/install-electron.js'), folder, String(stallMs)]
  const { failed, said } = await new Promise<{ failed: boolean; said: string }>((done) =>
    execFile(process.execPath, words, { env: only }, (error, _out, said) => done({ failed: !!error, said })),
  )
  const unpacked = existsSync(join(folder, 'path.txt')) && readFileSync(join(folder, 'dist/version'), 'utf8')
  return { failed, said, unpacked }
}

test('a slow download shows its progress, outlasts the limit on a stall, and is made once', async () => {
  let requests = 0
  const mirror = await listen(async (_request, response) => {
    requests++
    response.setHeader('Content-Length', ZIP.length)
    for (let at = 0; at < ZIP.length; at += 4) {
      response.write(ZIP.subarray(at, at + 4))
      await pause(200)
    }
    response.end()
  })
  const { failed, said, unpacked } = await install(addressOf(mirror), { stallMs: 4000 })
  expect((ZIP.length / 4) * 200).toBeGreaterThan(4000)
  expect(said).toMatch(/50%.*100%.*Unpacking/s)
  expect({ failed, unpacked, requests }).toEqual({ failed: false, unpacked: VERSION, requests: 1 })
})

test.each<[string, RequestListener, RegExp]>([
  ['never answers', () => undefined, /Nothing arrived for 3 seconds/],
  ['stalls', (_, response) => response.write('PK'), /Nothing arrived for 3 seconds/],
  ['refuses', (_, response) => response.writeHead(403).end(), /403/],
  ['hangs up', (request) => request.socket.destroy(), /fetch failed: \w/],
  ['sends something else', (_, response) => response.end('Please sign in'), /checksum/],
])('the reason is given where the server %s', async (_fault, answer, reason) => {
  const { failed, said, unpacked } = await install(addressOf(await listen(answer)), { stallMs: 3000 })
  expect(said).toContain('could not be downloaded')
  expect(said).toMatch(reason)
  expect({ failed, unpacked }).toEqual({ failed: true, unpacked: false })
})

test('a proxy is used', async () => {
  const blocked = await listen((_, response) => response.writeHead(403).end())
  const proxy = await listen((_, response) => response.end(ZIP))
  // It answers for the far end of a tunnel itself.
  proxy.on('connect', (_request, socket) => {
    socket.write('HTTP/1.1 200 OK\r\n\r\n')
    createServer((_, response) => response.end(ZIP)).emit('connection', socket)
  })
  const env = { HTTP_PROXY: addressOf(proxy) }
  expect(await install(addressOf(blocked), { env })).toMatchObject({ failed: false, unpacked: VERSION })
})

test('a failure to unpack is not called a failed download', async () => {
  const zip = Buffer.from('No zip')
  const { failed, said } = await install(addressOf(await listen((_, response) => response.end(zip))), { zip })
  expect(said).toMatch(/was downloaded, but could not be unpacked: \w/)
  expect(failed).toBe(true)
})

test('on Windows, an unzipper that does not load is put down to the Visual C++ runtime', () => {
  const output = 'Error: Cannot find native binding.\n    at file:///binding.js:1:1\n'
  expect(explainUnpacking(output, 'win32', 'x64')).toMatch(/Visual C\+\+.*vc_redist\.x64/)
  expect(explainUnpacking(output, 'linux')).not.toContain('Visual')
  expect(explainUnpacking('Error: ENOSPC', 'win32')).not.toContain('Visual')
})

test.each(['win32', 'darwin', 'linux'] as const)(
  'the executable on %s is where the installer puts it',
  (platform) => {
    const path = executableIn('.', platform).replaceAll('\\', '/')
    const installer = readFileSync('node_modules/electron/install.js', 'utf8')
    expect(installer.split(`case '${platform}':`)[1]!.trim().split(';')[0]).toBe(`return '${path}'`)
  },
)
