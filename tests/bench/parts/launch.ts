import { BLANK, type Bench } from '../support/bench'
import { against, BULK_GROWTH, figure, withTenfold, type Row } from '../support/report'

const MOST = 2
/** The large campaign is slow to open and far from its limit, so it joins one round in so many. */
const TENFOLD_EVERY = 12

export async function launch(bench: Bench): Promise<Row[]> {
  const subjects = [BLANK, ...bench.sizes.map((size) => bench.campaign(size))].map((path) => ({
    path,
    usable: [] as number[],
    sheet: [] as number[],
  }))
  for (let round = 0; round <= bench.settings.launches; round++)
    for (const { path, usable, sheet } of round > 1 && round % TENFOLD_EVERY
      ? subjects.slice(0, 2)
      : subjects)
      await bench.open([path], async (window) => {
        usable.push(await window.timeTo('usable'))
        if (path !== BLANK) sheet.push(await window.timeTo('sheet'))
      })

  // The first launch meets an empty data folder, and so checks every record and makes a backup.
  const [blank, usual, tenfold] = subjects.map(({ usable: [first], usable, sheet }) => ({
    first: figure(first!),
    usable: usable.slice(1),
    sheet: sheet.slice(1),
  }))
  const floor: Row = { work: 'The blank window', samples: blank!.usable }
  const to = (work: string, mark: 'usable' | 'sheet', limit?: number) =>
    withTenfold(against(floor, 'blank', { work, samples: usual![mark] }, limit), tenfold![mark], BULK_GROWTH)
  const note = `The first with a file: ${usual!.first} and ${tenfold!.first} ms`
  return [floor, { ...to('To the library', 'usable', MOST), note }, to('To the sheet beside it', 'sheet')]
}
