import { Dexie, type Table } from 'dexie'
import type { Gesture, Step } from './gesture'

type GestureKey = [campaign: string, serial: number]

/** Undo history, which belongs to this machine. */
export const database = new Dexie('campaigns') as Dexie & {
  gestures: Table<Omit<Gesture, 'steps'> & { campaign: string }, GestureKey>
  /** Apart from the gestures, so that launching reads only their labels. */
  steps: Table<Step[], GestureKey>
}
database.version(2).stores({ gestures: '[campaign+serial], campaign', steps: '' })
