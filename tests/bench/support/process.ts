import { spawn } from 'node:child_process'
import { EventEmitter, once, setMaxListeners } from 'node:events'
import { basename } from 'node:path'
import type { Readable, Writable } from 'node:stream'
import { sandboxSwitches } from '../../../src-main/find-chrome'

const PATIENCE_MS = 60_000
/** Windows that take turns lie on top of each other. */
const SWITCHES = ['--remote-debugging-pipe', '--disable-backgrounding-occluded-windows']

/** An Electron process with its DevTools protocol on a pipe. Nothing is attached to a page until it is asked for. */
export class ElectronProcess {
  /** By the wall clock, which a page's `performance.timeOrigin` shares. */
  readonly spawnedAt = Date.now()
  readonly messages = new EventEmitter()
  readonly #child
  readonly #exited
  readonly #ended = new AbortController()
  #lastId = 0

  constructor(binary: string, words: string[], env: NodeJS.ProcessEnv) {
    this.#child = spawn(binary, [...sandboxSwitches(), ...SWITCHES, ...words], {
      env,
      stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
    })
    setMaxListeners(0, this.messages, this.#ended.signal)
    this.#exited = once(this.#child, 'exit').then(() => this.#ended.abort())
    const [input, output] = this.#child.stdio.slice(3) as [Writable, Readable]
    // A broken pipe shows as the process ending.
    for (const pipe of [input, output]) pipe.on('error', () => undefined)
    let partial = ''
    output.setEncoding('utf8').on('data', (chunk: string) => {
      const texts = (partial + chunk).split('\0')
      partial = texts.pop()!
      for (const message of texts.map((text) => JSON.parse(text)))
        this.messages.emit(String(message.id ?? message.method), message)
    })
  }

  /** The next answer with this id, or event with this name. */
  async next(name: string, waitingFor = name) {
    const impatience = setTimeout(() => this.#child.kill('SIGKILL'), PATIENCE_MS)
    const [message] = await once(this.messages, name, { signal: this.#ended.signal })
      .catch(() => {
        const fate = this.#child.killed ? 'hung' : `ended (${this.#child.signalCode ?? this.#child.exitCode})`
        throw new Error(
          `Electron ${fate} before ${waitingFor}, on ${basename(this.#child.spawnargs.at(-1)!)}.`,
        )
      })
      .finally(() => clearTimeout(impatience))
    return message
  }

  async send(method: string, params = {}, sessionId?: string) {
    const id = ++this.#lastId
    ;(this.#child.stdio[3] as Writable).write(`${JSON.stringify({ id, method, params, sessionId })}\0`)
    const { result, error } = await this.next(String(id), method)
    if (error) throw new Error(`${method}: ${error.message}`)
    return result
  }

  async quit(): Promise<void> {
    const impatience = setTimeout(() => this.#child.kill('SIGKILL'), PATIENCE_MS)
    await Promise.allSettled([this.send('Browser.close'), this.#exited])
    clearTimeout(impatience)
  }
}
