import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { findChrome } from '../../../src-main/find-chrome'
import { chromePrinter } from '../../../src-main/print/chrome-printer'
import { startCanary } from '../../e2e/support/canary'
import { pdfText } from '../../e2e/support/pdf'

const printer = chromePrinter(findChrome() ?? 'chromium')
afterAll(() => printer.close())

const pageOf = (body: string, footer: string | null = null) => ({
  html: `<!doctype html><html lang="en"><head><title>Sheets</title><style>@page { margin: 2cm }</style></head><body>${body}`,
  paper: 'a4' as const,
  footer,
})
const neverAborted = new AbortController().signal

test('a PDF is titled, tagged and bookmarked, on the paper asked for, with its footer', async () => {
  const footer = '<div style="font-size: 9px">Page <span class="pageNumber"></span></div>'
  const bytes = await printer.print({ ...pageOf('<h1>Ярослав</h1>', footer), paper: 'letter' }, neverAborted)
  const pdf = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise
  const page = await pdf.getPage(1)

  expect(await pdfText(bytes)).toBe('Ярослав Page 1')
  expect((await pdf.getMetadata()).info).toMatchObject({ Title: 'Sheets' })
  expect(JSON.stringify(await page.getStructTree())).toContain('"H1"')
  expect(await pdf.getOutline()).toMatchObject([{ title: 'Ярослав' }])
  expect(page.view).toEqual([0, 0, 612, 792])
})

test('a page being printed runs no script and loads nothing', async () => {
  const canary = await startCanary()
  const body = `<p>Quiet</p><script>document.body.append('ran')</script><img alt="" src="${canary.address}">`
  expect(await pdfText(await printer.print(pageOf(body), neverAborted))).toBe('Quiet')
  expect(await canary.stop()).toBe(0)
})

test('a cancelled job fails, and the next one prints', async () => {
  const cancel = new AbortController()
  const cancelled = printer.print(pageOf('<p>Long</p>'.repeat(2000)), cancel.signal)
  cancel.abort(new Error('Cancelled.'))
  await expect(cancelled).rejects.toThrow('Cancelled.')
  expect(await pdfText(await printer.print(pageOf('Next'), neverAborted))).toBe('Next')
})

test('a program that is no browser is named in the failure', async () => {
  await expect(chromePrinter(process.execPath).print(pageOf(''), neverAborted)).rejects.toThrow(
    `(${process.execPath}) stopped or did not start`,
  )
})

test('a job that comes after closing starts no browser, which would keep the program running', async () => {
  const closed = chromePrinter(findChrome() ?? 'chromium')
  onTestFinished(() => closed.close())
  await closed.close()
  await expect(closed.print(pageOf('Late'), neverAborted)).rejects.toThrow('Tarafore GM is closing.')
})
