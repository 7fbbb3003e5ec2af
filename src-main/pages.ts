import { readFileSync } from 'node:fs'
import { extname, join } from 'node:path'
import { appFolder } from './folders'

export type PageName = 'index.html' | 'player.html'

export interface PageFile {
  body: Buffer<ArrayBuffer>
  headers: Record<string, string>
}

const TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript'],
  ['.mjs', 'text/javascript'],
  ['.css', 'text/css'],
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
  ['.txt', 'text/plain; charset=utf-8'],
  ['.woff', 'font/woff'],
  ['.woff2', 'font/woff2'],
])

/** Only the app's own scripts run, and nothing loads from elsewhere. React Aria writes inline styles. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // The library that writes a workbook packs a large one in workers of its own making.
  "worker-src 'self' blob:",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const ASSET = /^assets\/\w[\w.-]*$/

/** In steps, each would wait its turn behind the opening of the campaign, and the window with it. */
function readAtOnce(file: string): Buffer<ArrayBuffer> | null {
  try {
    return readFileSync(file)
  } catch {
    return null
  }
}

/** A window's page (at the empty path) or one of the built assets; null for any other path. */
export function pageFile(page: PageName, path: string): PageFile | null {
  if (path !== '' && !ASSET.test(path)) return null
  const file = join(appFolder(), 'out', 'renderer', path || page)
  const body = readAtOnce(file)
  const headers = {
    'Content-Type': TYPES.get(extname(file)) ?? 'application/octet-stream',
    'Content-Security-Policy': POLICY,
    'X-Content-Type-Options': 'nosniff',
    'Referrer-Policy': 'no-referrer',
  }
  return body && { body, headers }
}
