import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import type { Bench } from './bench'
import { figure, KEY, type Row } from './report'
import { watchKey, type KeyTimes } from './watch-key'
import type { Window } from './window'

export interface Gesture {
  work: string
  /** The part of the page that each key must change. */
  changes: string
  /** As a multiple of the blank window's keystroke. */
  limit?: number
  saves?: boolean
}

/** One window's presses of one gesture. */
interface Timed {
  times: KeyTimes[]
  cpuMs: number
}

const LETTERS = 'owes the ferryman '
/** For whatever set a gesture up to be drawn and saved. */
const SETTLE_MS = 80

/** The CPU time that the page's main thread has used so far. */
async function cpuMsOf(window: Window): Promise<number> {
  const { metrics } = await window.send('Performance.getMetrics')
  return metrics.find(({ name }: { name: string }) => name === 'TaskDuration').value * 1000
}

/** Does the same in several windows. They take turns key by key, so that a change in load falls on all alike. */
export class Lockstep {
  /** The blank window's keystrokes, which come between the others. */
  readonly floor: number[] = []
  readonly #timed = new Map<string, { limit: number; windows: Timed[] }>()
  readonly #cpuBefore = new Map<Window, number>()
  #presses = 0

  constructor(
    readonly bench: Bench,
    private readonly windows: Window[],
    private readonly blank?: Window,
  ) {}

  async each(step: (window: Window) => Promise<unknown>): Promise<void> {
    await Promise.all(this.windows.map(step))
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.each((window) => window.press(key))
  }

  focus(selector: string, text?: string): Promise<void> {
    return this.each((window) => window.use('focus', selector, text))
  }

  click(selector: string, text?: string): Promise<void> {
    return this.each((window) => window.use('click', selector, text))
  }

  /** For a gesture that has to be set up afresh each time. */
  async repeat(times: number, step: (index: number) => Promise<void>): Promise<void> {
    for (let index = 0; index < this.bench.count(times); index++) await step(index)
  }

  /** These keys, so many times over. */
  keys(times: number, ...keys: string[]): string[] {
    return Array.from({ length: this.bench.count(times) }, () => keys).flat()
  }

  typed(text: string): string[] {
    return [...text].slice(0, this.bench.count(text.length))
  }

  /** Each is typed and rubbed out. */
  searches(...texts: string[]): string[] {
    return texts
      .slice(0, this.bench.count(texts.length))
      .flatMap((text) => [...text, ...Array(text.length).fill('Backspace')])
  }

  /** Presses each key and times it. None is left out for warming up. */
  async time(gesture: Gesture, keys: string[]): Promise<void> {
    const { work, limit = KEY } = gesture
    const windows = this.#timed.get(work)?.windows ?? this.windows.map((): Timed => ({ times: [], cpuMs: 0 }))
    await pause(SETTLE_MS)
    await this.each((window) => this.#startWatching(window))
    for (const key of keys) {
      for (const [index, window] of this.windows.entries())
        windows[index]!.times.push(await this.#timeKey(window, gesture, key))
      if (this.blank && this.#presses % 2 === 0)
        this.floor.push(
          (
            await this.#timeKey(
              this.blank,
              { work, changes: ':focus' },
              LETTERS[this.floor.length % LETTERS.length]!,
            )
          ).painted,
        )
      this.#presses++
    }
    for (const [index, window] of this.windows.entries())
      windows[index]!.cpuMs += await this.#stopWatching(window, `${work} ${window.electron.spawnedAt}`)
    this.#timed.set(work, { limit, windows })
  }

  /** For each gesture, a row for each window. */
  results(): { limit: number; rows: Row[] }[] {
    return [...this.#timed].map(([work, { limit, windows }]) => ({
      limit,
      rows: windows.map(({ times, cpuMs }) => ({
        work,
        samples: times.map(({ painted }) => painted),
        note: `CPU ${figure(cpuMs / times.length)} ms`,
      })),
    }))
  }

  /** For each window, the times from a key until it was on the disk. */
  saved(): number[][] {
    return this.windows.map((_, index) =>
      [...this.#timed.values()].flatMap(({ windows }) =>
        windows[index]!.times.flatMap(({ saved }) => saved ?? []),
      ),
    )
  }

  async #timeKey(window: Window, { changes, saves = false }: Gesture, key: string): Promise<KeyTimes> {
    // Rests of every length within one frame, so that the keys do not fall in step with the display.
    await window.evaluate(watchKey, changes, saves, 20 + ((this.#presses * 7) % 17))
    await window.press(key)
    return window.evaluate(() => (globalThis as unknown as { keyTimes: KeyTimes }).keyTimes)
  }

  async #startWatching(window: Window): Promise<void> {
    await window.send('Performance.disable')
    await window.send('Performance.enable', { timeDomain: 'threadTicks' })
    this.#cpuBefore.set(window, await cpuMsOf(window))
    if (this.bench.settings.profile)
      for (const step of ['enable', 'start']) await window.send(`Profiler.${step}`)
  }

  async #stopWatching(window: Window, name: string): Promise<number> {
    const cpuMs = (await cpuMsOf(window)) - this.#cpuBefore.get(window)!
    const folder = this.bench.settings.profile
    if (folder) {
      const { profile } = await window.send('Profiler.stop')
      mkdirSync(folder, { recursive: true })
      writeFileSync(join(folder, `${name.replace(/[^\w ]/g, '')}.cpuprofile`), JSON.stringify(profile))
    }
    return cpuMs
  }
}
