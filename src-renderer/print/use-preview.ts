import type { PrintJob } from '@shared/print/job'
import type { PDFDocumentProxy } from 'pdfjs-dist'
import { useEffect, useState } from 'react'
import { bridge } from '../state/bridge'

/** Lets a run of ticks in a list make one preview. */
const SETTLE_MS = 120

interface Made {
  job: PrintJob
  pdf?: PDFDocumentProxy
  /** Small previews stand in for its later pictures. */
  isRough?: boolean
  problem?: string
}

export type Preview = Omit<Made, 'job'> & { busy: boolean }

/** The job's real PDF. The last one stays until the next is ready. */
export function usePreview(job: PrintJob): Preview {
  const [made, setMade] = useState<Made | null>(null)

  useEffect(() => {
    const superseded = new AbortController()
    async function make(): Promise<void> {
      const [result, { openPdf }] = await Promise.all([bridge.call('pdf:preview', job), import('./open-pdf')])
      if (!result.ok) throw new Error(result.message)
      const { url, isRough } = result.value
      const task = openPdf(await (await fetch(url)).arrayBuffer())
      const pdf = await task.promise
      if (superseded.signal.aborted) await task.destroy()
      else setMade({ job, pdf, isRough })
    }
    const timer = setTimeout(() => {
      make().catch((error: Error) => superseded.signal.aborted || setMade({ job, problem: error.message }))
    }, SETTLE_MS)
    return () => {
      superseded.abort()
      clearTimeout(timer)
    }
  }, [job])

  const pdf = made?.pdf
  useEffect(() => () => void pdf?.destroy(), [pdf])

  return { pdf, isRough: made?.isRough, problem: made?.problem, busy: made?.job !== job }
}
