import { FORMAT_VERSION } from '@shared/campaign/file/migrations'
import { afterPaint, firstFrameShown } from './after-paint'
import type { database } from './database'
import type { Gesture, Step } from './gesture'
import { orNothing } from './or-nothing'

/** Ends each campaign's key, since steps hold whole records, which are of no use in another version of the format. */
const IN_THIS_FORMAT = ` ${FORMAT_VERSION}`

const loaded = firstFrameShown.then(() => import('./database'))

function inDatabase<T>(use: (tables: typeof database) => PromiseLike<T>): Promise<T | undefined> {
  return orNothing(() => loaded.then((module) => use(module.database)))
}

async function dropOtherFormats(table: typeof database.gestures | typeof database.steps): Promise<void> {
  const keys = await table.toCollection().primaryKeys()
  await table.bulkDelete(keys.filter(([campaign]) => !campaign.endsWith(IN_THIS_FORMAT)))
}

/** One campaign's undo history in the database, written behind the GM's back. */
export class StoredGestures {
  private readonly campaign: string
  /** Null for a gesture to be deleted. */
  private readonly waiting = new Map<number, Gesture | null>()
  private isDue = false

  constructor(key: string) {
    this.campaign = key + IN_THIS_FORMAT
    void inDatabase(({ gestures, steps }) => Promise.all([gestures, steps].map(dropOtherFormats)))
  }

  /** The oldest first, without their steps. */
  async load(): Promise<Gesture[]> {
    const { campaign } = this
    return (await inDatabase(({ gestures }) => gestures.where({ campaign }).sortBy('serial'))) ?? []
  }

  stepsOf({ serial }: Gesture): Promise<Step[] | undefined> {
    return inDatabase(({ steps }) => steps.get([this.campaign, serial]))
  }

  put(gesture: Gesture): void {
    this.note(gesture.serial, gesture)
  }

  drop(gestures: Gesture[]): void {
    for (const { serial } of gestures) this.note(serial, null)
  }

  clear(): void {
    const { campaign } = this
    void inDatabase(({ gestures }) => gestures.where({ campaign }).delete())
    void inDatabase(({ steps }) => steps.where(':id').between([campaign, 0], [campaign, Infinity]).delete())
  }

  private note(serial: number, gesture: Gesture | null): void {
    this.waiting.set(serial, gesture)
    if (!this.isDue) afterPaint(() => this.write())
    this.isDue = true
  }

  private write(): void {
    const { campaign } = this

    const batch = [...this.waiting]
    this.waiting.clear()
    this.isDue = false
    const writes = ({ gestures, steps }: typeof database): PromiseLike<unknown>[] =>
      batch.flatMap<PromiseLike<unknown>>(([serial, gesture]) => {
        if (!gesture) return [gestures.delete([campaign, serial]), steps.delete([campaign, serial])]
        const { steps: own, ...heading } = gesture
        return [gestures.put({ ...heading, campaign }), ...(own ? [steps.put(own, [campaign, serial])] : [])]
      })
    void inDatabase((tables) =>
      tables.transaction('rw', tables.gestures, tables.steps, () => Promise.all(writes(tables))),
    )
  }
}
