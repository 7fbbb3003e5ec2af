import { expect, test, vi } from 'vitest'
import { printInTurn } from '../../../src-main/print/print-queue'

test('cancelling answers at once, never interrupts the printer, and skips what was waiting', async () => {
  const begun: { html: string; signal: AbortSignal; finish: (bytes: Uint8Array) => void }[] = []
  const printer = {
    print: ({ html }: { html: string }, signal: AbortSignal) =>
      new Promise<Uint8Array>((finish) => begun.push({ html, signal, finish })),
  }
  const send = (html: string, { signal }: AbortController) =>
    printInTurn(printer, { html, paper: 'a4', footer: null }, signal)
  const cancel = new AbortController()
  const cancelled = Promise.allSettled([send('running', cancel), send('waiting', cancel)])
  const wanted = send('wanted', new AbortController())
  await vi.waitUntil(() => begun.length > 0)

  cancel.abort()
  expect((await cancelled).map(({ status }) => status)).toEqual(['rejected', 'rejected'])
  expect(begun.map(({ signal }) => signal.aborted)).toEqual([false])

  begun[0]!.finish(Uint8Array.of(1))
  await vi.waitUntil(() => begun.length > 1)
  begun[1]!.finish(Uint8Array.of(2))
  expect([begun[1]!.html, await wanted]).toEqual(['wanted', Uint8Array.of(2)])
})
