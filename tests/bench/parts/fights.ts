import type { Bench } from '../support/bench'
import { FIGHTS } from '../support/campaign'
import { against, figure, USUAL, type Row } from '../support/report'
import { gestures, openFight } from '../support/runner'
import { repeated, rowOf, timeKeys, type Timed } from '../support/series'
import type { Window } from '../support/window'

/** Undo keeps this many gestures, so the heap is rightly growing until then. */
const UNDO_DEPTH = 200
const FIGHTERS = 10
/** Keeping one log entry for each of 1,000 turns would add some 6% to the heap. */
const NO_GROWTH = 1.02
/** Two series of the same turns differ by about this much. */
const THE_SAME = 1.2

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
    await Promise.all(repeated('p', 20).map((key) => window.press(key)))
  if ((await round()) - before !== turns / FIGHTERS) throw new Error('Not every key passed a turn.')
  await window.use('focus', '.save-state', 'Saved')
  await window.evaluate(historyStored)
}

export function fights(bench: Bench): Promise<Row[]> {
  return bench.inApp(bench.campaign(USUAL, { atTheLimits: true }), async (window) => {
    async function timeTurns(name: string, work: string, turns: number): Promise<Timed> {
      await openFight(window, name)
      return timeKeys(bench, window, gestures(work, USUAL, 'p', turns))
    }

    // First, so that the code is equally warm for the series that are compared.
    await openFight(window, FIGHTS.long)
    await passTurns(window, UNDO_DEPTH)
    const before = await window.heapParts()
    await passTurns(window, 1000)
    const after = await window.heapParts()
    const heap = ({ data }: typeof after): Row => ({
      work: 'The heap’s data after 1,000 turns',
      size: USUAL,
      unit: 'MB',
      samples: [data],
      note: `compiled code ${figure(before.code)} to ${figure(after.code)} MB`,
    })

    // In turns, so that a change in the machine's load falls on both alike.
    const [shorts, longs]: [Timed[], Timed[]] = [[], []]
    for (let times = 0; times < 8; times++) {
      shorts.push(await timeTurns(FIGHTS.usual, 'Next turn, 10 log entries', 5))
      longs.push(await timeTurns(FIGHTS.long, 'Next turn, 10,000 log entries', 5))
    }
    const [short, long] = [rowOf(...shorts), rowOf(...longs)]
    const large = rowOf(await timeTurns(FIGHTS.large, 'Next turn, 200 fighters', 30))
    return [
      against(heap(before), 'before them', heap(after), NO_GROWTH),
      short,
      against(short, '10 entries', long, THE_SAME),
      against(short, '10 fighters', large),
    ]
  })
}
