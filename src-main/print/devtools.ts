import { spawn } from 'node:child_process'
import { mkdtempSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Readable, Writable } from 'node:stream'
import { sandboxSwitches } from '../find-chrome'

export interface HeadlessChrome {
  send<T = unknown>(method: string, params?: object, sessionId?: string): Promise<T>
  isRunning(): boolean
  close(): Promise<void>
}

interface Message {
  id?: number
  method?: string
  sessionId?: string
  result?: unknown
  error?: { message: string }
}

interface Waiting {
  sessionId?: string
  resolve(result: unknown): void
  reject(error: Error): void
}

/** With no name resolving, even the browser's own calls home go nowhere. */
export const OFFLINE_SWITCHES = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
]

const SWITCHES = [
  '--headless',
  '--remote-debugging-pipe',
  '--no-startup-window',
  '--no-first-run',
  '--disable-gpu',
  '--disable-extensions',
  '--disable-dev-shm-usage',
  '--font-render-hinting=none',
  '--password-store=basic',
  '--use-mock-keychain',
]

function onMessages(stream: Readable, listener: (message: Message) => void): void {
  let partial = ''
  stream.setEncoding('utf8').on('data', (chunk: string) => {
    const [first = '', ...rest] = chunk.split('\0')
    partial += first
    for (const next of rest) {
      listener(JSON.parse(partial) as Message)
      partial = next
    }
  })
}

/** Starts a browser with a throwaway profile. Its DevTools protocol is on a pipe, which no other program can reach. */
export function startChrome(executable: string): HeadlessChrome {
  const profile = mkdtempSync(join(tmpdir(), 'tarafore-chrome-'))
  const switches = [...SWITCHES, ...OFFLINE_SWITCHES, ...sandboxSwitches(), `--user-data-dir=${profile}`]
  const child = spawn(executable, switches, { stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'] })
  const [input, output] = child.stdio.slice(3) as [Writable, Readable]
  const waiting = new Map<number, Waiting>()
  const stopped = new Error(`The browser that makes PDFs (${executable}) stopped or did not start.`)
  let running = true
  let lastId = 0

  // A broken pipe shows as the process ending.
  for (const pipe of [input, output]) pipe.on('error', () => undefined)
  const ended = new Promise((resolve) => child.once('exit', resolve).once('error', resolve)).then(
    async () => {
      running = false
      for (const call of waiting.values()) call.reject(stopped)
      await rm(profile, { recursive: true, force: true, maxRetries: 5 }).catch(() => undefined)
    },
  )

  onMessages(output, ({ id = 0, method, sessionId, result, error }) => {
    if (error) waiting.get(id)?.reject(new Error(`The browser could not print: ${error.message}`))
    else waiting.get(id)?.resolve(result)
    waiting.delete(id)
    if (method !== 'Inspector.targetCrashed') return
    for (const call of waiting.values()) if (call.sessionId === sessionId) call.reject(stopped)
  })

  function send<T>(method: string, params = {}, sessionId?: string): Promise<T> {
    return new Promise((resolve, reject) => {
      if (!running) return reject(stopped)
      waiting.set(++lastId, { sessionId, resolve, reject })
      input.write(`${JSON.stringify({ id: lastId, method, params, sessionId })}\0`)
    })
  }

  async function close(): Promise<void> {
    const impatience = setTimeout(() => child.kill('SIGKILL'), 3000)
    await Promise.allSettled([send('Browser.close'), ended])
    clearTimeout(impatience)
  }

  return { send, close, isRunning: () => running }
}
