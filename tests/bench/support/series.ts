import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Bench } from './bench'
import { figure, median, type Row } from './report'
import { watchKey, type KeyTimes } from './watch-key'
import type { Window } from './window'

export interface Series {
  work: string
  size?: number
  keys: string[]
  /** The part of the page that each key must change. */
  changes: string
  saves?: boolean
}

const SPENT_ON = {
  script: 'ScriptDuration',
  style: 'RecalcStyleDuration',
  layout: 'LayoutDuration',
  all: 'TaskDuration',
}

/** Rests of every length within one frame, so that the keys do not fall in step with the display. */
const restMs = (index: number) => 30 + ((index * 7) % 17)

export interface Timed extends Pick<Series, 'work' | 'size'> {
  times: KeyTimes[]
  /** For each of `SPENT_ON`, over the whole series. */
  cpuMs: number[]
}

/** The CPU time that the page's main thread has used so far. */
async function cpuOf(window: Window): Promise<number[]> {
  const { metrics } = await window.send('Performance.getMetrics')
  return Object.values(SPENT_ON).map(
    (wanted) => metrics.find(({ name }: { name: string }) => name === wanted).value * 1000,
  )
}

/** Presses each key and times it. None is left out for warming up. */
export async function timeKeys(bench: Bench, window: Window, series: Series): Promise<Timed> {
  const { work, size, keys, changes, saves = false } = series
  await window.send('Performance.enable', { timeDomain: 'threadTicks' })
  if (bench.profiles) for (const step of ['enable', 'start']) await window.send(`Profiler.${step}`)
  const before = await cpuOf(window)
  const times: KeyTimes[] = []
  for (const [index, key] of keys.entries()) {
    await window.evaluate(watchKey, changes, saves, restMs(index))
    await window.press(key)
    times.push(await window.evaluate(() => (globalThis as unknown as { keyTimes: KeyTimes }).keyTimes))
  }
  const cpuMs = (await cpuOf(window)).map((ms, index) => ms - before[index]!)
  await window.send('Performance.disable')
  if (bench.profiles) {
    const { profile } = await window.send('Profiler.stop')
    mkdirSync(bench.profiles, { recursive: true })
    writeFileSync(join(bench.profiles, `${work} ${size ?? 0}.cpuprofile`), JSON.stringify(profile))
  }
  return { work, size, times, cpuMs }
}

/** One or more series of the same work. */
export function rowOf(...series: Timed[]): Row {
  const { work, size } = series[0]!
  const times = series.flatMap((each) => each.times)
  const cpu = Object.keys(SPENT_ON).map((what, index) => {
    const total = series.reduce((sum, { cpuMs }) => sum + cpuMs[index]!, 0)
    return `${what} ${figure(total / times.length)}`
  })
  const note = `on screen ${figure(median(times.map(({ presented }) => presented)))}; CPU: ${cpu.join(', ')}`
  return { work, size, samples: times.map(({ painted }) => painted), note }
}

export const repeated = (key: string, times: number): string[] => Array(times).fill(key)
