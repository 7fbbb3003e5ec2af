import type { Bench } from '../support/bench'
import { against, bySize, figure, median, withTheData, type Row } from '../support/report'
import type { Window } from '../support/window'

/**
 * Runs in the page: when, by the wall clock, the element with this mark reached the display.
 * The first paint would not do, since it may be only the word that a large file is opening.
 */
function shownAt(mark: string): Promise<number> {
  return new Promise((resolve, reject) => {
    setTimeout(() => {
      const state = document.querySelector(`[elementtiming="${mark}"]`) ? 'there' : 'absent'
      reject(new Error(`No timing for “${mark}”, which is ${state} in a ${document.visibilityState} page.`))
    }, 30_000)
    new PerformanceObserver((list) => {
      const entry = list.getEntries().find((each) => 'identifier' in each && each.identifier === mark)
      if (entry) resolve(performance.timeOrigin + entry.startTime)
    }).observe({ type: 'element', buffered: true })
  })
}

export const timeTo = async (window: Window, mark: string) =>
  (await window.evaluate(shownAt, mark)) - window.electron.spawnedAt

/** The first launch meets an empty data folder, and so checks every record and makes a backup. */
function firstApart({ samples: [first, ...samples], ...row }: Row): Row {
  return { ...row, samples, note: `first ever ${figure(first!)}` }
}

export async function launch(bench: Bench): Promise<Row[]> {
  const blank: Row = { work: 'Launch: a blank window', samples: [] }
  const rowsFor = (work: string): Row[] => bench.sizes.map((size) => ({ work, size, samples: [] }))
  const [libraries, sheets] = [rowsFor('Launch to the library'), rowsFor('Launch to the sheet beside it')]
  // In turns, so that a change in the machine's load falls on all alike.
  for (let round = 0; round <= bench.launches; round++) {
    blank.samples.push(await bench.inBlank((window) => timeTo(window, 'usable')))
    for (const [index, size] of bench.sizes.entries()) {
      await bench.inApp(bench.campaign(size), async (window) => {
        libraries[index]!.samples.push(await timeTo(window, 'usable'))
        sheets[index]!.samples.push(await timeTo(window, 'sheet'))
        await window.use('focus', 'main [role="option"]')
      })
    }
  }
  const floor = firstApart(blank)
  const judge = (limit?: number) => (row: Row) => ({
    ...against(floor, 'blank', row, limit),
    note: `${figure(median(row.samples) - median(floor.samples))} more than blank; ${row.note}`,
  })
  return [
    floor,
    ...bySize(libraries.map(firstApart), judge(2), withTheData),
    ...bySize(sheets.map(firstApart), judge(), withTheData),
  ]
}
