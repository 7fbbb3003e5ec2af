import { FORMAT_VERSION } from '@shared/campaign/file/migrations'
import { database, orNothing, WRITE_AFTER_MS } from './database'
import type { Gesture, Step } from './gesture'

/** One campaign's undo history in the database, written behind the GM's back. */
export class StoredGestures {
  private readonly campaign: string
  /** Null for a gesture to be deleted. */
  private readonly waiting = new Map<number, Gesture | null>()
  private isDue = false

  constructor(key: string) {
    // Steps hold whole records, which are of no use in another version of the format.
    this.campaign = `${key} ${FORMAT_VERSION}`
  }

  /** The oldest first, without their steps. */
  async load(): Promise<Gesture[]> {
    const { campaign } = this
    return (await orNothing(() => database.gestures.where({ campaign }).sortBy('serial'))) ?? []
  }

  stepsOf({ serial }: Gesture): Promise<Step[] | undefined> {
    return orNothing(() => database.steps.get([this.campaign, serial]))
  }

  put(gesture: Gesture): void {
    this.note(gesture.serial, gesture)
  }

  drop(gestures: Gesture[]): void {
    for (const { serial } of gestures) this.note(serial, null)
  }

  clear(): void {
    const { campaign } = this
    void orNothing(() => database.gestures.where({ campaign }).delete())
    void orNothing(() => database.steps.where(':id').between([campaign, 0], [campaign, Infinity]).delete())
  }

  private note(serial: number, gesture: Gesture | null): void {
    this.waiting.set(serial, gesture)
    if (!this.isDue) setTimeout(() => this.write(), WRITE_AFTER_MS)
    this.isDue = true
  }

  private write(): void {
    const { campaign } = this
    const { gestures, steps } = database
    const batch = [...this.waiting]
    this.waiting.clear()
    this.isDue = false
    const writes = (): PromiseLike<unknown>[] =>
      batch.flatMap<PromiseLike<unknown>>(([serial, gesture]) => {
        if (!gesture) return [gestures.delete([campaign, serial]), steps.delete([campaign, serial])]
        const { steps: own, ...heading } = gesture
        return [gestures.put({ ...heading, campaign }), ...(own ? [steps.put(own, [campaign, serial])] : [])]
      })
    void orNothing(() => database.transaction('rw', gestures, steps, () => Promise.all(writes())))
  }
}
