import { PDFDocument } from '@cantoo/pdf-lib'
import type { Bridge } from '@shared/ipc/contract'
import type { Bench } from '../support/bench'
import { against, USUAL, type Row } from '../support/report'
import type { Window } from '../support/window'

/** Runs in the page, and makes the call that the Print dialog makes. */
async function print(characterIds: string[]): Promise<{ ms: number; base64: string }> {
  const began = performance.now()
  const result = await (window as unknown as { tarafore: Bridge }).tarafore.call('pdf:preview', {
    subject: { type: 'sheets', characterIds },
    paper: 'a4',
    edition: 'gm',
  })
  if (!result.ok) throw new Error(result.message)
  const bytes = new Uint8Array(await (await fetch(result.value.url)).arrayBuffer())
  const ms = performance.now() - began
  return { ms, base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')) }
}

/** Every run prints other characters. */
async function timeSheets(
  window: Window,
  work: string,
  sheets: number,
  runs: number,
  from: number,
): Promise<Row> {
  const samples = []
  for (let run = 0; run < runs; run++) {
    const ids = Array.from({ length: sheets }, (_, index) => `character-${from + run * sheets + index}`)
    const { ms, base64 } = await window.evaluate(print, ids)
    if ((await PDFDocument.load(base64)).getPageCount() < sheets) throw new Error('A PDF lacks some sheets.')
    samples.push(ms)
  }
  return { work, size: USUAL, samples }
}

export function pdfs(bench: Bench): Promise<Row[]> {
  return bench.inApp(bench.campaign(USUAL), async (window) => {
    const first = await timeSheets(window, 'PDF: one sheet, the first after launch', 1, 1, 0)
    const one = await timeSheets(window, 'PDF: one sheet', 1, 7, 10)
    const hundred = await timeSheets(window, 'PDF: 100 sheets', 100, 3, 100)
    return [one, against(one, 'one sheet', first), against(one, 'one sheet', hundred, 100)]
  })
}
