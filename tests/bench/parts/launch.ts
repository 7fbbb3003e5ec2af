import type { Bench } from '../support/bench'
import { against, bySize, figure, median, withTheData, type Row } from '../support/report'
import type { Window } from '../support/window'

const LAUNCHES = 15

/**
 * Runs in the page: when, by the wall clock, the element marked as usable reached the display.
 * The first paint would not do, since it may be only the word that a large file is opening.
 */
function usable(): Promise<number> {
  return new Promise((resolve) => {
    new PerformanceObserver((list) =>
      resolve(performance.timeOrigin + list.getEntries()[0]!.startTime),
    ).observe({ type: 'element', buffered: true })
  })
}

const timeLaunch = async (window: Window) => (await window.evaluate(usable)) - window.electron.spawnedAt

async function timeLibrary(window: Window): Promise<number> {
  const ms = await timeLaunch(window)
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
