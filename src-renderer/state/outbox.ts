import type { Bridge } from '@shared/ipc/contract'
import { afterFrame } from './after-paint'

/** For a window that is covered, and so paints no frame. */
const LONGEST_WAIT_MS = 50

export interface Outbox extends Bridge {
  /** Leaves the processor to the next frame first. It still goes ahead of any later call, and before the page does. */
  callAfterFrame: Bridge['call']
}

export function withOutbox(direct: Bridge): Outbox {
  const waiting: (() => void)[] = []
  let timer: ReturnType<typeof setTimeout> | undefined
  let leaving = false

  function flush(): void {
    clearTimeout(timer)
    for (const send of waiting.splice(0)) send()
  }

  const call: Bridge['call'] = (name, input) => {
    flush()
    return direct.call(name, input)
  }

  const callAfterFrame: Bridge['call'] = (name, input) => {
    // A hidden page's timers are slowed, and a leaving one's never run.
    if (document.hidden || leaving) return call(name, input)
    if (waiting.length === 0) {
      timer = setTimeout(flush, LONGEST_WAIT_MS)
      afterFrame(flush)
    }
    return new Promise((resolve) => waiting.push(() => resolve(direct.call(name, input))))
  }

  window.addEventListener('beforeunload', () => {
    flush()
    leaving = true
    // The page stays where the attempt is held back.
    setTimeout(() => (leaving = false))
  })
  document.addEventListener('visibilitychange', flush)
  return { ...direct, call, callAfterFrame }
}
