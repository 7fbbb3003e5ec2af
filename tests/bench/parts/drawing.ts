import type { Bench } from '../support/bench'
import { FIGHTS } from '../support/campaign'
import { timeDrawing } from '../support/replay'
import { against, USUAL, type Row } from '../support/report'
import { gestures, openFight } from '../support/runner'
import { searching } from '../support/search'
import { rowOf, timeKeys, type Series, type Timed } from '../support/series'

/** How much of a search keystroke and of a turn is Chromium's, and would remain if the app's code took no time. */
export function drawing(bench: Bench): Promise<Row[]> {
  return bench.inApp(bench.campaign(USUAL), async (window) => {
    // In turns, so that a change in the machine's load falls on both alike.
    async function compare(series: Series, selector: string, times: number): Promise<Row> {
      const [wholes, drawings]: [Timed[], Timed[]] = [[], []]
      for (let time = 0; time < times; time++) {
        wholes.push(await timeKeys(bench, window, series))
        drawings.push(await timeDrawing(bench, window, series, selector))
      }
      return against(rowOf(...wholes), 'the whole', rowOf(...drawings))
    }

    // An emptied search scrolls back to the open sheet's row, and an earlier part may have left that far down.
    await window.use('focus', '.library-box')
    await window.press('Home')
    await window.use('click', '[aria-posinset="1"]')
    await window.use('focus', '[aria-label="Search characters"]')
    const search = await compare(searching(USUAL), '.library', 2)
    await openFight(window, FIGHTS.usual)
    return [search, await compare(gestures('Next turn', USUAL, 'p', 10), '.runner', 5)]
  })
}
