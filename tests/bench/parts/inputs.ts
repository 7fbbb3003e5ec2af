import { statSync } from 'node:fs'
import type { Bench } from '../support/bench'
import { FIGHTS } from '../support/campaign'
import { against, atMost, bySize, withTheData, type Row } from '../support/report'
import { gestures, openFight } from '../support/runner'
import { searching } from '../support/search'
import { repeated, rowOf, timeKeys, type Series, type Timed } from '../support/series'
import type { Window } from '../support/window'

const SENTENCE = [...'owes the ferryman a winter of wages']
/** The most that a stall can last and still pass for instant. */
const FREEZE_MS = 100

/** Runs in the page: the longest that a call took, there and back. Input takes the same two threads. */
async function longestCall(forMs: number): Promise<number> {
  const { tarafore } = window as unknown as {
    tarafore: { call(name: string, input: null): Promise<unknown> }
  }
  let longest = 0
  for (let last = performance.now(), end = last + forMs; last < end; last = performance.now()) {
    await tarafore.call('app:about', null)
    await new Promise((resolve) => setTimeout(resolve, 1))
    longest = Math.max(longest, performance.now() - last)
  }
  return longest
}

async function stallOfRewrite(window: Window, file: string): Promise<number> {
  const stamp = () => statSync(file).mtimeMs
  await window.press('.')
  const stalls = []
  for (const before = stamp(); stamp() === before;) {
    if (stalls.push(await window.evaluate(longestCall, 500)) > 120)
      throw new Error('The file was not rewritten.')
  }
  return Math.max(...stalls)
}

/** Each row with its target at the usual size. */
async function playAt(bench: Bench, size: number, window: Window): Promise<[Row, number][]> {
  const time = (series: Series) => timeKeys(bench, window, { size, ...series })

  await window.use('focus', '[aria-label="Search characters"]')
  const search = await time(searching(size))
  await window.use('focus', '.library-box')
  const open = await time({
    work: 'Opening a sheet',
    keys: repeated('ArrowDown', 40),
    changes: '.sheet h2, .sheet textarea',
  })
  await window.use('focus', '[aria-label="GM notes"]')
  const type = await time({ work: 'Typing in a sheet', keys: SENTENCE, changes: ':focus', saves: true })
  const stall = await stallOfRewrite(window, bench.campaign(size))

  await openFight(window, FIGHTS.usual)
  const [turns, attacks, undos]: [Timed[], Timed[], Timed[]] = [[], [], []]
  // A round at a time, so that the fight is never decided and each round has other dice.
  for (let round = 0; round < 3; round++) {
    turns.push(await time(gestures('Next turn', size, 'p', 10)))
    attacks.push(await time(gestures('Resolving an attack', size, 'Enter', 10)))
    undos.push(await time(gestures('Undo', size, 'Mod+z', 10)))
  }
  await window.press('Mod+1')
  const saved = [type, ...turns, ...attacks].flatMap(({ times }) => times.map((each) => each.saved!))
  return [
    [rowOf(search), 16],
    [rowOf(type), 16],
    [rowOf(...turns), 16],
    [rowOf(open), 30],
    [rowOf(...attacks), 30],
    [rowOf(...undos), 30],
    [{ work: 'A key to durably saved', size, samples: saved }, 30],
    [{ work: 'Renderer heap', size, unit: 'MB', samples: [await window.heap()] }, 40],
    [{ work: 'Longest stall in a rewrite', size, samples: [stall] }, FREEZE_MS],
  ]
}

export async function inputs(bench: Bench): Promise<Row[]> {
  const floor = await bench.inBlank(async (window) => {
    await window.use('focus', 'input')
    return rowOf(
      await timeKeys(bench, window, {
        work: 'A keystroke: a blank window',
        keys: SENTENCE,
        changes: ':focus',
      }),
    )
  })
  const played: [Row, number][][] = []
  for (const size of bench.sizes)
    played.push(await bench.inApp(bench.campaign(size), (window) => playAt(bench, size, window)))

  const judged = played[0]!.flatMap(([{ unit, note }, limit], index) => {
    const rows = played.map((all) => all[index]![0])
    if (limit === FREEZE_MS) return rows.map((row) => atMost(limit, row))
    const judge = (row: Row) => atMost(limit, note ? against(floor, 'blank', row) : row)
    return bySize(rows, judge, unit === 'MB' ? withTheData : () => 2)
  })
  return [floor, ...judged]
}
