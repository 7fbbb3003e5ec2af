/** What a key reports when an input method has taken it. Safari sends the Enter that ends a composition only so. */
const TAKEN_BY_INPUT_METHOD = 229

/**
 * While an input method composes text, Enter, Escape, the arrows and the digits choose among its candidates.
 * This keeps those presses from every key handler in the window, so none has to check for itself.
 * Call it before any other listener is added: it can only stop those that come after it.
 */
export function guardInputMethod(): void {
  window.addEventListener(
    'keydown',
    (event) => {
      if (event.isComposing || event.keyCode === TAKEN_BY_INPUT_METHOD) event.stopImmediatePropagation()
    },
    { capture: true },
  )
}
