/** Milliseconds from the key event's creation in the browser process. */
export interface KeyTimes {
  painted: number
  saved?: number
}

/**
 * Runs in the page. Times the next key press to the last frame in which what `selector` finds changes,
 * and leaves the promise of that in `window.keyTimes`.
 */
export function watchKey(selector: string, saves: boolean, restMs: number): void {
  const shown = () =>
    Array.from(document.querySelectorAll(selector), (each) =>
      each instanceof HTMLInputElement ? each.value : each.textContent,
    ).join('\n')
  const before = shown()

  function saving(): Promise<number> {
    const state = document.querySelector<HTMLElement>('.save-state')!
    return new Promise((resolve) => {
      const changes = new MutationObserver(() => {
        if (state.dataset.state !== 'saved') return
        changes.disconnect()
        resolve(performance.now())
      })
      changes.observe(state, { attributeFilter: ['data-state'] })
    })
  }

  /** Element Timing tells when the frame that first holds an element was handed to the display. */
  function presentation(): Promise<number> {
    const mark = document.createElement('div')
    mark.style.cssText = 'position:fixed;left:0;top:0;width:8px;height:16px;contain:strict;font:8px serif'
    mark.textContent = '.'
    mark.setAttribute('elementtiming', 'frame')
    return new Promise((resolve) => {
      new PerformanceObserver((list, observer) => {
        observer.disconnect()
        resolve(list.getEntries()[0]!.startTime)
        setTimeout(() => mark.remove())
      }).observe({ type: 'element' })
      document.body.append(mark)
    })
  }

  /** Asked for within an animation frame, this comes straight after that frame's style, layout and paint. */
  const afterPaint = (): Promise<number> =>
    scheduler.postTask(() => performance.now(), { priority: 'user-blocking' })

  async function time({ timeStamp }: Event): Promise<KeyTimes> {
    const saved = saves ? saving() : undefined
    let [drawn, painted] = [before, 0]
    while (painted === 0 || shown() !== drawn) {
      if (performance.now() - timeStamp > 10_000)
        throw new Error(`The key had no lasting effect on ${selector}.`)
      await new Promise(requestAnimationFrame)
      if (shown() === drawn) continue
      drawn = shown()
      const presenting = presentation()
      painted = await afterPaint()
      // A change that comes during the rest is timed to its own frame, and not to the rest's end.
      let end = Infinity
      void presenting.then((at) => (end = at + restMs))
      while (performance.now() < Math.min(end, painted + 1000) && shown() === drawn)
        await new Promise((resolve) => setTimeout(resolve, 4))
    }
    const durable = await saved
    return { painted: painted - timeStamp, saved: durable && durable - timeStamp }
  }

  const pressed = (resolve: (times: Promise<KeyTimes>) => void) =>
    addEventListener('keydown', (event) => resolve(time(event)), { capture: true, once: true })
  Object.assign(window, { keyTimes: new Promise(pressed) })
}
