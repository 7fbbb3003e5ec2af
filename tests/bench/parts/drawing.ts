import type { Bench } from '../support/bench'
import { FIGHTS } from '../support/campaign'
import { timeDrawing } from '../support/replay'
import { against, USUAL, type Row } from '../support/report'
import { gestures, openFight } from '../support/runner'
import { searching } from '../support/search'
import { rowOf, timeKeys, type Timed } from '../support/series'

type Run = () => Promise<Timed>

/**
 * How much of a search keystroke is Chromium's, and would remain if the app's code took no time;
 * and what a turn takes where it cannot be drawn ahead.
 */
export function drawing(bench: Bench): Promise<Row[]> {
  return bench.inApp(bench.campaign(USUAL), async (window) => {
    // In turns, so that a change in the machine's load falls on both alike.
    async function compare(times: number, name: string, usual: Run, other: Run): Promise<Row> {
      const [usuals, others]: [Timed[], Timed[]] = [[], []]
      for (let time = 0; time < times; time++) {
        usuals.push(await usual())
        others.push(await other())
      }
      return against(rowOf(...usuals), name, rowOf(...others))
    }
    const turnsFrom = (focus: string, work: string) => async () => {
      await window.use('focus', focus)
      return timeKeys(bench, window, gestures(work, USUAL, 'p', 10))
    }

    // An emptied search scrolls back to the open sheet's row, and an earlier part may have left that far down.
    await window.use('focus', '.library-box')
    await window.press('Home')
    await window.use('click', '[aria-posinset="1"]')
    await window.use('focus', '[aria-label="Search characters"]')
    const series = searching(USUAL)
    const search = await compare(
      2,
      'the whole',
      () => timeKeys(bench, window, series),
      () => timeDrawing(bench, window, series, '.library'),
    )
    await openFight(window, FIGHTS.usual)
    // The boards change places only while the focus rests on the runner.
    const turn = await compare(
      5,
      'drawn ahead',
      turnsFrom('.runner', 'Next turn'),
      turnsFrom('[role="log"]', 'Next turn, not drawn ahead'),
    )
    return [search, turn]
  })
}
