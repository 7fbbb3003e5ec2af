export type Deadline = Pick<IdleDeadline, 'timeRemaining'>

const PAUSE_MS = 50
const SLICE_MS = 4

/** Runs work in an idle moment, and answers with a way to call it off. */
export function whenIdle(work: (deadline: Deadline) => void): () => void {
  if (typeof requestIdleCallback === 'function') {
    const request = requestIdleCallback(work)
    return () => cancelIdleCallback(request)
  }
  // Safari, where the browser fallback may open, has no idle callbacks.
  const timer = setTimeout(() => {
    const end = performance.now() + SLICE_MS
    work({ timeRemaining: () => Math.max(0, end - performance.now()) })
  }, PAUSE_MS)
  return () => clearTimeout(timer)
}
