import type { PDFDocumentProxy, RenderTask } from 'pdfjs-dist'
import { useEffect, useRef, useState, type ReactNode } from 'react'

/** Drawn at twice the screen's density or more, so that small type stays sharp. */
const density = (): number => Math.max(2, devicePixelRatio)

/** One page, drawn only while it is in sight. */
export function PreviewPage({ pdf, number }: { pdf: PDFDocumentProxy; number: number }): ReactNode {
  const frame = useRef<HTMLDivElement>(null)
  const [inSight, setInSight] = useState(false)

  useEffect(() => {
    const observer = new IntersectionObserver((entries) =>
      setInSight(entries.at(-1)?.isIntersecting ?? false),
    )
    if (frame.current) observer.observe(frame.current)
    return () => observer.disconnect()
  }, [])

  useEffect(() => {
    const holder = frame.current
    if (!holder) return
    if (!inSight) return holder.replaceChildren()
    const superseded = new AbortController()
    let drawing: RenderTask | undefined
    async function draw(into: HTMLElement): Promise<void> {
      const page = await pdf.getPage(number)
      superseded.signal.throwIfAborted()
      const scale = (into.clientWidth * density()) / page.getViewport({ scale: 1 }).width
      const viewport = page.getViewport({ scale })
      const canvas = Object.assign(document.createElement('canvas'), {
        width: viewport.width,
        height: viewport.height,
      })
      drawing = page.render({ canvas, viewport })
      await drawing.promise
      into.replaceChildren(canvas)
    }
    draw(holder).catch(
      () => superseded.signal.aborted || holder.replaceChildren('This page could not be previewed.'),
    )
    return () => {
      superseded.abort()
      drawing?.cancel()
    }
  }, [pdf, number, inSight])

  return (
    <div ref={frame} className="print-page" role="img" aria-label={`Page ${number} of ${pdf.numPages}`} />
  )
}
