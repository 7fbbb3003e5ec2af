import { statSync } from 'node:fs'
import type { Bench } from '../support/bench'
import { FIGHTS } from '../support/campaign'
import { against, bySize, withTheData, type Row } from '../support/report'
import { gestures, openFight } from '../support/runner'
import { repeated, rowOf, timeKeys, type Series, type Timed } from '../support/series'
import type { Window } from '../support/window'

const SENTENCE = [...'owes the ferryman a winter of wages']
/** A tag, a skill, words from the notes and a misspelt name, each typed and rubbed out. */
const SEARCHES = ['guard', 'sword', 'a debt', 'marai'].flatMap((text) => [
  ...text,
  ...repeated('Backspace', text.length),
])

/** At the usual size, as multiples of the blank window's keystroke. */
const TARGETS = { search: 8, typing: 8, turn: 8, attack: 8, undo: 8, sheet: 12 }
/** How much slower a key may be in a larger campaign. */
const KEY_GROWTH = 2

type Played = Record<keyof typeof TARGETS | 'saved' | 'heap' | 'stall', Row>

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

async function playAt(bench: Bench, size: number, window: Window): Promise<Played> {
  const time = (series: Series) => timeKeys(bench, window, { size, ...series })

  await window.use('focus', '[aria-label="Search characters"]')
  const search = await time({
    work: 'A search keystroke',
    keys: SEARCHES,
    changes: ':focus, .library-count, [aria-posinset="1"]',
  })
  await window.use('focus', '.library-box')
  const open = await time({
    work: 'Opening a sheet',
    keys: repeated('ArrowDown', 40),
    changes: '.sheet h2',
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
  return {
    search: rowOf(search),
    typing: rowOf(type),
    turn: rowOf(...turns),
    attack: rowOf(...attacks),
    undo: rowOf(...undos),
    sheet: rowOf(open),
    saved: { work: 'A key to durably saved', size, samples: saved },
    heap: { work: 'Renderer heap', size, unit: 'MB', samples: [await window.heap()] },
    stall: { work: 'Longest stall in a rewrite', size, samples: [stall] },
  }
}

function typeInBlank(bench: Bench): Promise<Timed> {
  return bench.inBlank(async (window) => {
    await window.use('focus', 'input')
    return timeKeys(bench, window, { work: 'A keystroke: a blank window', keys: SENTENCE, changes: ':focus' })
  })
}

export async function inputs(bench: Bench): Promise<Row[]> {
  // The floor is measured before and after each size, so that a change in the machine's load falls on it too.
  const blanks = [await typeInBlank(bench)]
  const played: Played[] = []
  for (const size of bench.sizes) {
    played.push(await bench.inApp(bench.campaign(size), (window) => playAt(bench, size, window)))
    blanks.push(await typeInBlank(bench))
  }

  const floor = rowOf(...blanks)
  const rowsOf = (work: keyof Played) => played.map((rows) => rows[work])
  const keyRows = (work: keyof Played, limit?: number) =>
    bySize(
      rowsOf(work),
      (row) => against(floor, 'blank', row, limit),
      () => KEY_GROWTH,
    )
  return [
    floor,
    ...Object.entries(TARGETS).flatMap(([work, limit]) => keyRows(work as keyof Played, limit)),
    ...keyRows('saved'),
    ...bySize(rowsOf('heap'), (row) => row, withTheData),
    ...rowsOf('stall'),
  ]
}
