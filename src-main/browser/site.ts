import { randomBytes, timingSafeEqual } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { pipeline } from 'node:stream/promises'
import { WebSocketServer, type WebSocket } from 'ws'
import type { PageFile } from '../pages'

export interface SiteFile extends Pick<PageFile, 'headers'> {
  body: Uint8Array | AsyncIterable<Uint8Array>
}

export interface SiteOptions {
  /** Any free port is taken where this one is not. */
  port?: number
  /** The largest message that a tab may send. */
  maxPayload: number
  file(path: string): SiteFile | null | Promise<SiteFile | null>
  connected(socket: WebSocket): void
}

/** One page and its socket, on this machine only, under a secret path. */
export interface Site {
  address: string
  close(): void
}

async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening')
    return (server.address() as AddressInfo).port
  } catch (error) {
    if (port === 0) throw error
    return listen(server, 0)
  }
}

export async function openSite(options: SiteOptions): Promise<Site> {
  const server = createServer()
  const sockets = new WebSocketServer({ noServer: true, maxPayload: options.maxPayload })
  const host = `127.0.0.1:${await listen(server, options.port ?? 0)}`
  const origin = `http://${host}`
  const secret = Buffer.from(`/${randomBytes(24).toString('hex')}/`)

  /** The path below the token. The Host check defeats DNS rebinding, and the Origin check other sites. */
  function admittedPath({ headers, url = '' }: IncomingMessage): string | null {
    const given = Buffer.from(url).subarray(0, secret.length)
    const hasToken = given.length === secret.length && timingSafeEqual(given, secret)
    const isOurs = headers.host === host && (headers.origin ?? origin) === origin
    return hasToken && isOurs ? url.slice(secret.length).replace(/\?.*/, '') : null
  }

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const refuse = (status: number, text: string): void =>
      void response.writeHead(status, { 'Content-Type': 'text/plain' }).end(text)
    const path = admittedPath(request)
    if (path === null)
      return refuse(403, 'Use the whole address that Tarafore GM printed when it last started.')
    const file = request.method === 'GET' ? await options.file(path) : null
    if (!file) return refuse(404, 'There is no such page.')
    response.writeHead(200, file.headers)
    if (file.body instanceof Uint8Array) response.end(file.body)
    // A failure breaks the connection, and the browser reports it.
    else await pipeline(file.body, response).catch(() => undefined)
  }

  server.on('request', (request, response) => void respond(request, response))
  server.on('upgrade', (request, stream, head) => {
    stream.on('error', () => stream.destroy())
    if (admittedPath(request) !== 'socket' || request.headers.origin !== origin) {
      return void stream.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n')
    }
    sockets.handleUpgrade(request, stream, head, (socket) => {
      socket.on('error', () => socket.terminate())
      options.connected(socket)
    })
  })

  return {
    address: origin + secret.toString(),
    close() {
      for (const socket of sockets.clients) socket.terminate()
      server.close().closeAllConnections()
    },
  }
}
