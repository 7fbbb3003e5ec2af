import type { Bench } from '../support/bench'
import { against, bySize, figure, median, withTheData, type Row } from '../support/report'
import type { Window } from '../support/window'

const LAUNCHES = 15

/** Runs in the page: when, by the wall clock, content inside `within` first reached the display. */
function firstContent(within: string): Promise<number> {
  return new Promise((resolve) => {
    new PerformanceObserver((list) => {
      const paints = list.getEntries() as (PerformanceEntry & { element: Element | null })[]
      const paint = paints.find(({ element }) => element?.closest(within))
      if (paint) resolve(performance.timeOrigin + paint.startTime)
    }).observe({ type: 'largest-contentful-paint', buffered: true })
  })
}

const timeLaunch = async (window: Window, within = 'body') =>
  (await window.evaluate(firstContent, within)) - window.electron.spawnedAt

async function timeLibrary(window: Window): Promise<number> {
  // The word that a large file is opening does not count.
  const ms = await timeLaunch(window, 'main')
  await window.use('focus', 'main [role="option"]')
  return ms
}

export async function launch(bench: Bench): Promise<Row[]> {
  const blank: Row = { work: 'Launch: a blank window', samples: [] }
  const apps = bench.sizes.map((size) => ({ work: 'Launch to the library', size, samples: [] as number[] }))
  // In turns, so that a change in the machine's load falls on all alike.
  for (let round = 0; round <= LAUNCHES; round++) {
    blank.samples.push(await bench.inBlank(timeLaunch))
    for (const { size, samples } of apps) samples.push(await bench.inApp(bench.campaign(size), timeLibrary))
  }
  // The first launch meets an empty data folder, and so checks every record and makes a backup.
  const [floor, ...rows] = [blank, ...apps].map(({ samples: [first, ...samples], ...row }) => ({
    ...row,
    samples,
    note: `first ever ${figure(first!)}`,
  })) as [Row, ...Row[]]
  const judge = (row: Row) => ({
    ...against(floor, 'blank', row, 1.6),
    note: `${figure(median(row.samples) - median(floor.samples))} more than blank; ${row.note}`,
  })
  return [floor, ...bySize(rows, judge, withTheData)]
}
