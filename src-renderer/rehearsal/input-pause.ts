/** Long enough for a gesture to be drawn. */
const PAUSE_MS = 150

let lastInput = -Infinity
for (const type of ['keydown', 'pointerdown'])
  window.addEventListener(type, () => (lastInput = performance.now()), true)

/** Waits until the GM has pressed nothing for a moment. */
export async function inputPause(): Promise<void> {
  const left = (): number => lastInput + PAUSE_MS - performance.now()
  while (left() > 0) await new Promise((resolve) => setTimeout(resolve, left()))
}
