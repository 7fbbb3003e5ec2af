import { clamp } from '@shared/numbers'
import type { Core } from '@shared/rehearsal/progress'
import type { Tally } from '@shared/rehearsal/tally'
import { inputPause } from './input-pause'

interface Player {
  worker: Worker
  /** A worker answers in the order that it is asked. */
  waiting: { resolve: (tally: Tally) => void; reject: (error: Error) => void }[]
}

const players = new Map<number, Player>()
let holders = 0

function startPlayer(place: number): Player {
  const worker = new Worker(new URL('./rehearsal-worker.ts', import.meta.url), { type: 'module' })
  const player: Player = { worker, waiting: [] }
  worker.onmessage = ({ data }: MessageEvent<Tally>) => player.waiting.shift()?.resolve(data)
  worker.onerror = (event) => {
    event.preventDefault()
    player.waiting.shift()?.reject(new Error(event.message))
  }
  players.set(place, player)
  return player
}

/** One for each of the computer's. Its worker starts with its first batch. */
export const ALL_CORES: readonly Core[] = Array.from(
  { length: navigator.hardwareConcurrency },
  (_, place): Core =>
    (batch) =>
      new Promise((resolve, reject) => {
        const { worker, waiting } = players.get(place) ?? startPlayer(place)
        waiting.push({ resolve, reject })
        worker.postMessage(batch)
      }),
)

/** A forecast runs while the GM types, so it leaves a core for that and gives way to each key. It is too short to gain from many cores. */
export const SPARE_CORES = ALL_CORES.slice(0, clamp(ALL_CORES.length - 1, 1, 4)).map(
  (core): Core =>
    async (batch) => {
      await inputPause()
      // Nobody is left to read the answer, and a worker started now would never be ended.
      return holders > 0 ? core(batch) : new Promise(() => undefined)
    },
)

/** Workers stay, idle and with their code compiled, until all who hold them have let go. */
export function holdWorkers(): () => void {
  holders++
  return () => {
    if (--holders > 0) return
    for (const { worker } of players.values()) worker.terminate()
    players.clear()
  }
}
