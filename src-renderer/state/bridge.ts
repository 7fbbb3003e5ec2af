import type { Bridge, PreloadedBridge } from '@shared/ipc/contract'
import { socketBridge } from '../host/socket-bridge'
import { notify } from './notices'
import { withOutbox } from './outbox'

const preloaded = (window as { tarafore?: PreloadedBridge }).tarafore

/** Electron's preload supplies one; a browser tab makes its own. */
const direct: Bridge = preloaded
  ? { ...preloaded, call: (name, input) => preloaded.call(name, JSON.stringify(input), 'json') }
  : socketBridge((message) => notify(message, 'problem'))

export const bridge = withOutbox(direct)

// A field that saves when it is left must get the chance, though the window is closing.
window.addEventListener('beforeunload', () => {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur()
})
