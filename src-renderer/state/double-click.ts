/** Two presses this close are one double click, even where the system counts each as a first. */
const DOUBLE_CLICK_MS = 250
const SAME_SPOT_PX = 5

/** The last press of the pointer on a button or a menu's entry, until a key is pressed. */
let last: { press: MouseEvent; countsOnce: boolean } | null = null
let isIgnoring = false

/** Call it on playing a command. If a click played it, the second of a double click would fall on the next turn's buttons. */
export function ignoreSecondClick(): void {
  if (last) last.countsOnce = true
}

function isSecond(press: MouseEvent, first: MouseEvent): boolean {
  const isNear = Math.hypot(press.clientX - first.clientX, press.clientY - first.clientY) <= SAME_SPOT_PX
  return isNear && (press.detail === 2 || press.timeStamp - first.timeStamp < DOUBLE_CLICK_MS)
}

function swallow(event: MouseEvent): void {
  if (!isIgnoring) return
  event.preventDefault()
  event.stopPropagation()
}

function onPress(press: MouseEvent): void {
  isIgnoring = last !== null && last.countsOnce && isSecond(press, last.press)
  if (isIgnoring) return swallow(press)
  const isOnButton = press.target instanceof Element && press.target.closest('button, [role="menuitem"]')
  last = isOnButton ? { press, countsOnce: false } : null
}

function onKeyDown(): void {
  last = null
  isIgnoring = false
}

/** Answers with a way to stop. */
export function watchDoubleClicks(): () => void {
  const stop = new AbortController()
  const first = { signal: stop.signal, capture: true }
  addEventListener('mousedown', onPress, first)
  // A click with no count comes from a screen reader, and had no press.
  addEventListener('click', (click) => click.detail > 0 && swallow(click), first)
  addEventListener('dblclick', swallow, first)
  addEventListener('keydown', onKeyDown, first)
  return () => stop.abort()
}
