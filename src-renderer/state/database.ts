import { Dexie, type Table } from 'dexie'
import type { Gesture, Step } from './gesture'
import type { View } from './view'

type GestureKey = [campaign: string, serial: number]

/** What belongs to this machine. Any use of it may fail or never answer, and must then cost only history. */
export const database = new Dexie('campaigns') as Dexie & {
  views: Table<View, string>
  gestures: Table<Omit<Gesture, 'steps'> & { campaign: string }, GestureKey>
  /** Apart from the gestures, so that launching reads only their labels. */
  steps: Table<Step[], GestureKey>
}
database.version(1).stores({ views: '', gestures: '[campaign+serial], campaign', steps: '' })

/** Long enough for the gesture's frame to be painted first. */
export const WRITE_AFTER_MS = 20

const PATIENCE_MS = 3000

/** Undefined where the database fails or hangs. */
export function orNothing<T>(use: () => PromiseLike<T>): Promise<T | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS, undefined)
    void Promise.resolve()
      .then(use)
      .then(resolve, () => resolve(undefined))
      .finally(() => clearTimeout(timer))
  })
}
