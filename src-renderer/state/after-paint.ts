/** Long enough for a gesture's frame to be painted first. It is a timer, since a hidden window paints nothing. */
const FRAME_MS = 20
const FIRST_FRAME_MS = 1000

export const afterPaint = (work: () => void): void => void setTimeout(work, FRAME_MS)

/** Straight after the next frame, and so never in a window that paints none. */
export const afterFrame = (work: () => void): void => void requestAnimationFrame(() => setTimeout(work))

export const isFirstFrameShown = (): boolean =>
  performance.getEntriesByName('first-contentful-paint').length > 0

/** What the first screen can do without waits for this, and leaves the processor to that screen. */
export const firstFrameShown = new Promise<unknown>((resolve) => {
  setTimeout(resolve, FIRST_FRAME_MS)
  new PerformanceObserver(() => isFirstFrameShown() && resolve(null)).observe({
    type: 'paint',
    buffered: true,
  })
})
