import { setTimeout as pause } from 'node:timers/promises'
import type { Bridge, CallName, Input, Output } from '@shared/ipc/contract'
import { TITLE } from '../data/campaign'
import type { ElectronProcess } from './process'

/** Time for the first frame to be drawn before anything attaches to the page. */
const UNDISTURBED_MS = 500
const KEY_CODES: Record<string, number> = {
  Backspace: 8,
  Enter: 13,
  Escape: 27,
  End: 35,
  ArrowUp: 38,
  ArrowDown: 40,
  F1: 112,
  F2: 113,
  ',': 188,
}
const MODIFIERS: Record<string, number> = { Mod: process.platform === 'darwin' ? 4 : 2, Shift: 8 }

/** Runs in the page: when, by the wall clock, the element with this mark reached the display. */
function shownAt(mark: string): Promise<number> {
  return new Promise((resolve, reject) => {
    setTimeout(() => {
      const state = document.querySelector(`[elementtiming="${mark}"]`) ? 'there' : 'absent'
      reject(new Error(`No timing for “${mark}”, which is ${state} in a ${document.visibilityState} page.`))
    }, 30_000)
    new PerformanceObserver((list) => {
      const entry = list.getEntries().find((each) => 'identifier' in each && each.identifier === mark)
      if (entry) resolve(performance.timeOrigin + entry.startTime)
    }).observe({ type: 'element', buffered: true })
  })
}

/** The page of a running Electron process. */
export class Window {
  private constructor(
    readonly electron: ElectronProcess,
    private readonly sessionId: string,
  ) {}

  /** Waits for the window to take the campaign's title, which only the browser process is asked about. */
  static async of(electron: ElectronProcess): Promise<Window> {
    for (const end = Date.now() + 120_000; Date.now() < end; await pause(100)) {
      const { targetInfos } = await electron.send('Target.getTargets')
      const target = targetInfos.find(({ title }: { title: string }) => title.startsWith(TITLE))
      if (!target) continue
      await pause(UNDISTURBED_MS)
      const attached = await electron.send('Target.attachToTarget', {
        targetId: target.targetId,
        flatten: true,
      })
      const window = new Window(electron, attached.sessionId)
      // Only one of several windows can really have the focus.
      await window.send('Emulation.setFocusEmulationEnabled', { enabled: true })
      return window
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

  /** From spawning the process. The first paint would not do: it may only say that a large file is opening. */
  async timeTo(mark: 'usable' | 'sheet'): Promise<number> {
    return (await this.evaluate(shownAt, mark)) - this.electron.spawnedAt
  }

  /** Makes one of the page's calls to the main process, and times it there. */
  call<N extends CallName>(name: N, input: Input<N>): Promise<{ ms: number; value: Output<N> }> {
    return this.evaluate(
      async (name, input) => {
        const began = performance.now()
        const result = await (window as unknown as { tarafore: Bridge }).tarafore.call(name, input)
        if (!result.ok) throw new Error(result.message)
        return { ms: performance.now() - began, value: result.value }
      },
      name,
      input,
    )
  }

  /** A trusted key press, by way of the browser process: a letter or a name, perhaps after `Mod+` or `Shift+`. */
  async press(keys: string): Promise<void> {
    const [key = '', modifier = ''] = keys.split('+').reverse()
    const windowsVirtualKeyCode = KEY_CODES[key] ?? key.toUpperCase().charCodeAt(0)
    const event = { key, windowsVirtualKeyCode, modifiers: MODIFIERS[modifier] ?? 0 }
    const typed = key.replace('Enter', '\r')
    const text = typed.length === 1 && !modifier ? typed : undefined
    await this.send('Input.dispatchKeyEvent', { ...event, type: 'keyDown', text })
    await this.send('Input.dispatchKeyEvent', { ...event, type: 'keyUp' })
  }

  /** Waits for an element that starts with this text, and then focuses or clicks it. For setting up only. */
  use(action: 'focus' | 'click', selector: string, text = ''): Promise<void> {
    return this.evaluate(
      async (action, selector, text) => {
        for (const end = Date.now() + 30_000; Date.now() < end; await new Promise(requestAnimationFrame)) {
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

  /** The same heap by a snapshot, less the code that V8 has compiled. */
  async heapData(): Promise<number> {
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
    let bytes = 0
    for (let at = 0; at < nodes.length; at += fields.length) {
      const kind = values[type][nodes[at + type]]
      // Native objects are the browser's, outside JavaScript's heap.
      if (kind !== 'native' && kind !== 'code') bytes += nodes[at + size]
    }
    return bytes / 2 ** 20
  }
}
