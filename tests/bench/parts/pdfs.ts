import { PDFDocument } from '@cantoo/pdf-lib'
import type { Edition, PrintSubject } from '@shared/print/job'
import { charactersIn } from '../data/campaign'
import { preparedEncounter, withWorld } from '../data/world'
import type { Bench } from '../support/bench'
import type { Row } from '../support/report'
import type { Window } from '../support/window'

const ROUNDS = 2
const COUNTS = [6, 60]

const idsOf = (kind: string, count: number, round: number) =>
  Array.from({ length: count }, (_, index) => `${kind}-${round * count + index}`)
const sheets = (count: number, round: number): PrintSubject => ({
  type: 'sheets',
  characterIds: idsOf('character', count, round),
})

/** Those with a count grow with it, and print other records in each round. */
const PDFS: [work: string, counts: number[], subject: typeof sheets, edition?: Edition][] = [
  ['One sheet', [1], sheets],
  ['6 sheets', COUNTS, sheets],
  ['6 sheets for the players', COUNTS, sheets, 'player'],
  ['6 cards', COUNTS, (count, round) => ({ type: 'cards', characterIds: idsOf('character', count, round) })],
  ['An encounter of 6', COUNTS, (count) => ({ type: 'encounter', encounterId: `Brawl of ${count}` })],
  [
    'A pack of 6 notes',
    COUNTS,
    (count, round) => ({ type: 'pack', noteIds: idsOf('place', count, round), encounterIds: [] }),
  ],
  ['The blank sheet', [1], () => ({ type: 'blank' })],
  ['The rules reference', [1], () => ({ type: 'reference' })],
]

/** Runs in the page. */
async function base64At(url: string): Promise<string> {
  const reader = new FileReader()
  reader.readAsDataURL(await (await fetch(url)).blob())
  await new Promise((resolve) => (reader.onload = resolve))
  return String(reader.result).split(',')[1]!
}

/** Makes the call that the Print dialog makes. */
async function timePdf(window: Window, subject: PrintSubject, edition: Edition = 'gm'): Promise<number> {
  const { ms, value } = await window.call('pdf:preview', { subject, paper: 'a4', edition })
  const pdf = await PDFDocument.load(await window.evaluate(base64At, value.url))
  const least = subject.type === 'sheets' && edition === 'gm' ? subject.characterIds.length : 1
  if (pdf.getPageCount() < least) throw new Error('The PDF lacks some pages.')
  return ms
}

export function pdfs(bench: Bench): Promise<Row[]> {
  const records = withWorld(bench.records())
  const brawls = COUNTS.map((count) =>
    preparedEncounter(`Brawl of ${count}`, charactersIn(records).slice(0, count)),
  )
  return bench.open([bench.write('pdfs', [...records, ...brawls])], async (window) => {
    const rows = [
      await bench.bulk('One sheet, the first after launch', 1, [1], () => timePdf(window, sheets(1, 9))),
    ]
    for (const [work, counts, subject, edition] of PDFS)
      rows.push(
        await bench.bulk(work, ROUNDS, counts, (count, round) =>
          timePdf(window, subject(count, round), edition),
        ),
      )
    return rows
  })
}
