/** Milliseconds from the key event's creation in the browser process. */
export interface KeyTimes {
  painted: number
  presented: number
  saved?: number
}

/**
 * Runs in the page. Times the next key press to the first frame in which what `selector` finds has changed,
 * and leaves the promise of that in `window.keyTimes`. It fails if that frame did not show the whole change.
 */
export function watchKey(selector: string, saves: boolean, restMs: number): void {
  const shown = () =>
    Array.from(
      document.querySelectorAll<HTMLInputElement>(selector),
      (each) => each.value ?? each.textContent,
    ).join()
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
    let drawn = before
    while (drawn === before) {
      if (performance.now() - timeStamp > 10_000) throw new Error(`The key changed nothing in ${selector}.`)
      await new Promise(requestAnimationFrame)
      drawn = shown()
    }
    const [painted, presented, durable] = await Promise.all([afterPaint(), presentation(), saved])
    await new Promise((resolve) => setTimeout(resolve, restMs))
    if (shown() !== drawn) throw new Error(`${selector} went on changing after the frame that was timed.`)
    return {
      painted: painted - timeStamp,
      presented: presented - timeStamp,
      saved: durable && durable - timeStamp,
    }
  }

  const pressed = (resolve: (times: Promise<KeyTimes>) => void) =>
    addEventListener('keydown', (event) => resolve(time(event)), { capture: true, once: true })
  Object.assign(window, { keyTimes: new Promise(pressed) })
}
