import type { Bench } from './bench'
import { timeKeys, type Series, type Timed } from './series'
import type { Window } from './window'

interface Recorder {
  /** Takes back all that was recorded. Each key then makes its changes again, and the app does not hear of it. */
  rewind(): void
}

/** Runs in the page. Records what each key changes inside `selector`, and leaves a `Recorder` in `window.recorder`. */
function record(selector: string): void {
  const byKey: MutationRecord[][] = []
  const nextKey = () => byKey.push([])
  const changes = new MutationObserver((seen) => byKey.at(-1)?.push(...seen))
  addEventListener('keydown', nextKey, true)
  changes.observe(document.querySelector(selector)!, {
    subtree: true,
    childList: true,
    attributeOldValue: true,
    characterDataOldValue: true,
  })

  /** Undoes one change, and returns what redoes it. */
  function undo(change: MutationRecord): () => void {
    const { type, target, oldValue, attributeName, addedNodes, removedNodes, nextSibling } = change
    if (type === 'childList') {
      const swap = (out: NodeList, into: NodeList) => {
        for (const node of out) target.removeChild(node)
        for (const node of into) target.insertBefore(node, nextSibling)
      }
      swap(addedNodes, removedNodes)
      return () => swap(removedNodes, addedNodes)
    }
    const element = target as HTMLElement
    const set = (value: string | null) => {
      if (attributeName === null) target.nodeValue = value
      else if (value === null) element.removeAttribute(attributeName)
      // The content security policy refuses a style that is set as an attribute.
      else if (attributeName === 'style') element.style.cssText = value
      else element.setAttribute(attributeName, value)
    }
    const value = attributeName === null ? target.nodeValue : element.getAttribute(attributeName)
    set(oldValue)
    return () => set(value)
  }

  function rewind(): void {
    changes.disconnect()
    removeEventListener('keydown', nextKey, true)
    const redos = byKey.toReversed().map((seen) => seen.toReversed().map(undo).reverse())
    const replaying = new AbortController()
    const options = { capture: true, signal: replaying.signal }
    for (const type of ['keydown', 'input'])
      document.addEventListener(type, (event) => event.stopPropagation(), options)
    document.addEventListener('keydown', () => redos.pop()?.forEach((redo) => redo()), options)
    document.addEventListener('keyup', () => redos.length === 0 && replaying.abort(), options)
  }
  Object.assign(window, { recorder: { rewind } })
}

/**
 * Times only the drawing of a series: the same changes to the page inside `selector`, with none of the app's code run.
 * The page ends as the app left it. Typed keys must rub themselves out, since a field's text is not rewound.
 */
export async function timeDrawing(
  bench: Bench,
  window: Window,
  series: Series,
  selector: string,
): Promise<Timed> {
  await window.evaluate(record, selector)
  await timeKeys(bench, window, series)
  await window.evaluate(async () => {
    ;(globalThis as unknown as { recorder: Recorder }).recorder.rewind()
    await new Promise((resolve) => setTimeout(resolve, 200))
  })
  return timeKeys(bench, window, { ...series, work: `${series.work}, drawing alone`, saves: false })
}
