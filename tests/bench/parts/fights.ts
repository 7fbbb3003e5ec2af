import { FIGHT, runningFight } from '../data/campaign'
import { mappedFights } from '../data/mapped-fights'
import { inFight, openFight } from '../screens/encounters'
import type { Bench } from '../support/bench'
import { Lockstep } from '../support/lockstep'
import { against, figure, type Row } from '../support/report'
import type { Window } from '../support/window'

/** Undo keeps this many gestures, so the heap is rightly growing until then. */
const UNDO_DEPTH = 200
const FIGHTERS = 10
/** Keeping one log entry for each of 1,000 turns would add some 6% to the heap. */
const NO_GROWTH = 1.02
/** Two series of the same turns differ by about this much. */
const THE_SAME = 1.2
const WITH_A_MAP = 1.5
const TURNS = {
  [FIGHT]: 'Next turn with 10 log entries',
  Siege: 'Next turn with 10,000 log entries',
  Battle: 'Next turn with 200 fighters',
  Unmapped: 'Next turn with 40 fighters',
  Mapped: 'The same on 12 zones, over a picture of 4,000 pixels',
}

/** Runs in the page. A read waits behind the writes of undo history, which hold their records until they are done. */
async function historyStored(): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, 100))
  const opening = indexedDB.open('campaigns')
  await new Promise((resolve) => (opening.onsuccess = resolve))
  const reading = opening.result.transaction('steps').objectStore('steps').count()
  await new Promise((resolve) => (reading.onsuccess = resolve))
  opening.result.close()
}

async function passTurns(window: Window, turns: number): Promise<void> {
  const round = () =>
    window.evaluate(() => Number(/\d+/.exec(document.querySelector('.runner-round')!.textContent)))
  const before = await round()
  // Several keys are queued at once, since drawing a frame for each would take minutes.
  for (let turn = 0; turn < turns; turn += 20)
    await Promise.all(Array.from({ length: 20 }, () => window.press('p')))
  if ((await round()) - before !== turns / FIGHTERS) throw new Error('Not every key passed a turn.')
  await window.use('focus', '.save-state', 'Saved')
  await window.evaluate(historyStored)
}

async function heapGrowth(bench: Bench, window: Window): Promise<Row> {
  const turns = 20 * bench.count(50)
  await passTurns(window, UNDO_DEPTH)
  const before = await window.heapData()
  await passTurns(window, turns)
  const after: Row = {
    work: `The heap’s data after ${figure(turns)} turns`,
    unit: 'MB',
    samples: [await window.heapData()],
  }
  return against({ samples: [before] }, 'before', after, NO_GROWTH)
}

export async function fights(bench: Bench): Promise<Row[]> {
  const records = bench.records()
  const path = bench.write('fights', [
    ...records,
    ...runningFight('Siege', records, 6, 10_000),
    ...runningFight('Battle', records, 196, 10),
    ...(await mappedFights(bench.pathOf('fights'), records)),
  ])
  return bench.open([path], async (window) => {
    const app = new Lockstep(bench, [window])
    // First, so that the code is equally warm for the fights that are compared.
    await openFight(app, 'Siege')
    const heap = await heapGrowth(bench, window)
    // In turns, so that a change in the machine's load falls on all alike.
    await app.repeat(3, async () => {
      for (const [name, work] of Object.entries(TURNS)) {
        await openFight(app, name)
        if (name === 'Mapped') {
          await app.focus('.board-picture img')
          await window.evaluate(() =>
            document.querySelector<HTMLImageElement>('.board-picture img')!.decode(),
          )
        }
        await app.time(inFight(work), Array(8).fill('p'))
      }
    })
    const [short, long, large, unmapped, mapped] = app.results().map(({ rows }) => rows[0]) as [
      Row,
      Row,
      Row,
      Row,
      Row,
    ]
    return [
      short,
      against(short, '10 entries', long, THE_SAME),
      against(short, '10 fighters', large),
      unmapped,
      against(unmapped, 'no map', mapped, WITH_A_MAP),
      heap,
    ]
  })
}
