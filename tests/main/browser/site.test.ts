import { once } from 'node:events'
import { request } from 'node:http'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { WebSocket, type ClientOptions } from 'ws'
import { openSite, type Site } from '../../../src-main/browser/site'
import { pageFile } from '../../../src-main/pages'

const options = { maxPayload: 100, file: (path: string) => pageFile('index.html', path), connected: vi.fn() }
let site: Site
let url: URL

beforeEach(async () => {
  options.connected.mockClear()
  site = await openSite({
    ...options,
    file: async (path) => (path === '' ? { body: Buffer.from('page'), headers: {} } : options.file(path)),
  })
  url = new URL(site.address)
})
afterEach(() => site.close())

async function statusOf(path: string, headers = {}) {
  const [response] = await once(
    request({ host: url.hostname, port: url.port, path, headers }).end(),
    'response',
  )
  return response.resume().statusCode
}

function connects(path: string, settings: ClientOptions) {
  const socket = new WebSocket(`ws://${url.host}${path}socket`, settings)
  return once(socket, 'open').then(
    () => true,
    () => false,
  )
}

test('the page is served on this machine only, under a long random token', async () => {
  const other = await openSite(options)
  other.close()
  expect(site.address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\da-f]{48}\/$/)
  expect(new URL(other.address).pathname).not.toBe(url.pathname)
  expect(await statusOf(url.pathname)).toBe(200)
})

test('nothing is served without the whole token', async () => {
  for (const path of ['/', '/assets/index.js', `/${'0'.repeat(48)}/`, `${url.pathname.slice(0, -2)}/`]) {
    expect(await statusOf(path)).toBe(403)
    expect(await connects(path, { origin: url.origin })).toBe(false)
  }
})

test('the token is not enough under another Host or from another Origin', async () => {
  const host = `other.test:${url.port}`
  expect(await statusOf(url.pathname, { host })).toBe(403)
  expect(await connects(url.pathname, { origin: url.origin, headers: { host } })).toBe(false)
  for (const origin of ['http://other.test', 'http://127.0.0.1:1', 'null']) {
    expect(await statusOf(url.pathname, { origin })).toBe(403)
    expect(await connects(url.pathname, { origin })).toBe(false)
  }
  expect(await connects(url.pathname, {})).toBe(false)
  expect(options.connected).not.toHaveBeenCalled()
  expect(await connects(url.pathname, { origin: url.origin })).toBe(true)
})

test.each([
  '../../package.json',
  'assets/../../../package.json',
  'assets/..%2f..%2fmain%2findex.js',
  'player.html',
])('%s is not one of the page’s files', async (path) => expect(await statusOf(url.pathname + path)).toBe(404))

test('a port that is taken gives way to a free one', async () => {
  const other = await openSite({ ...options, port: Number(url.port) })
  other.close()
  expect(new URL(other.address).port).not.toBe(url.port)
})
