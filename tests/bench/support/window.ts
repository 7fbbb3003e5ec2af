import { setTimeout as pause } from 'node:timers/promises'
import { TITLE } from './campaign'
import type { ElectronProcess } from './process'

/** Time for the first frame to be drawn before anything attaches to the page. */
const UNDISTURBED_MS = 500
const NAMED_KEYS = new Map([
  ['Enter', { windowsVirtualKeyCode: 13, text: '\r' }],
  ['Backspace', { windowsVirtualKeyCode: 8 }],
  ['End', { windowsVirtualKeyCode: 35 }],
  ['Home', { windowsVirtualKeyCode: 36 }],
  ['ArrowDown', { windowsVirtualKeyCode: 40 }],
])
const MODIFIER = process.platform === 'darwin' ? 4 : 2

/** The page of a running Electron process. */
export class Window {
  private constructor(
    readonly electron: ElectronProcess,
    private readonly sessionId: string,
  ) {}

  /** Waits for the window to take the campaign's title, which only the browser process is asked about. */
  static async of(electron: ElectronProcess): Promise<Window> {
    for (const end = Date.now() + 120_000; Date.now() < end; await pause(250)) {
      const { targetInfos } = await electron.send('Target.getTargets')
      const target = targetInfos.find(({ title }: { title: string }) => title.startsWith(TITLE))
      if (!target) continue
      await pause(UNDISTURBED_MS)
      const attached = await electron.send('Target.attachToTarget', {
        targetId: target.targetId,
        flatten: true,
      })
      return new Window(electron, attached.sessionId)
    }
    throw new Error('The campaign did not open.')
  }

  send(method: string, params = {}) {
    return this.electron.send(method, params, this.sessionId)
  }

  /** Runs a function in the page. It can use nothing but its arguments. */
  async evaluate<A extends unknown[], R>(work: (...given: A) => R, ...given: A): Promise<Awaited<R>> {
    const expression = `(${work})(...${JSON.stringify(given)})`
    const answer = await this.send('Runtime.evaluate', {
      expression,
      awaitPromise: true,
      returnByValue: true,
    })
    if (answer.exceptionDetails) throw new Error(answer.exceptionDetails.exception.description.split('\n')[0])
    return answer.result.value
  }

  /** A trusted key press, by way of the browser process: a letter, a name, or either after `Mod+`. */
  async press(keys: string): Promise<void> {
    const key = keys.replace('Mod+', '')
    const plain = { windowsVirtualKeyCode: key.toUpperCase().charCodeAt(0), text: key }
    const { text, ...code } = { text: undefined, ...(NAMED_KEYS.get(key) ?? plain) }
    const event = { key, ...code, modifiers: key === keys ? 0 : MODIFIER }
    await this.send('Input.dispatchKeyEvent', {
      ...event,
      type: 'keyDown',
      text: key === keys ? text : undefined,
    })
    await this.send('Input.dispatchKeyEvent', { ...event, type: 'keyUp' })
  }

  /** Waits for an element that starts with this text, and then focuses or clicks it. For setting up only. */
  use(action: 'focus' | 'click', selector: string, text = ''): Promise<void> {
    return this.evaluate(
      async (action, selector, text) => {
        for (const end = Date.now() + 20_000; Date.now() < end; await new Promise(requestAnimationFrame)) {
          const found = [...document.querySelectorAll<HTMLElement>(selector)].find((each) =>
            each.textContent.startsWith(text),
          )
          if (found) return found[action]()
        }
        throw new Error(`The page has no ${selector} ${text}`)
      },
      action,
      selector,
      text,
    )
  }

  /** JavaScript's live heap, in megabytes. */
  async heap(): Promise<number> {
    for (let times = 0; times < 2; times++) await this.send('HeapProfiler.collectGarbage')
    return (await this.send('Runtime.getHeapUsage')).usedSize / 2 ** 20
  }

  /** The same heap by a snapshot, which tells data from the code that V8 has compiled. */
  async heapParts(): Promise<{ data: number; code: number }> {
    // A snapshot's own collection is not enough to free finished IndexedDB requests.
    await this.heap()
    let text = ''
    const gather = ({ params }: { params: { chunk: string } }) => (text += params.chunk)
    this.electron.messages.on('HeapProfiler.addHeapSnapshotChunk', gather)
    await this.send('HeapProfiler.takeHeapSnapshot')
    this.electron.messages.off('HeapProfiler.addHeapSnapshotChunk', gather)

    const { snapshot, nodes } = JSON.parse(text)
    const { node_fields: fields, node_types: values } = snapshot.meta
    const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')]
    const parts = { data: 0, code: 0 }
    for (let at = 0; at < nodes.length; at += fields.length) {
      const kind = values[type][nodes[at + type]]
      // Native objects are the browser's, outside JavaScript's heap.
      if (kind !== 'native') parts[kind === 'code' ? 'code' : 'data'] += nodes[at + size] / 2 ** 20
    }
    return parts
  }
}
