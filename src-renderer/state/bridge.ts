import type { Bridge } from '@shared/ipc'
import { socketBridge } from '../host/socket-bridge'

/** Electron's preload supplies one; a browser tab makes its own. */
export const bridge: Bridge = (window as { tarafore?: Bridge }).tarafore ?? socketBridge()

// A field that saves when it is left must get the chance, though the window is closing.
window.addEventListener('beforeunload', () => {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur()
})
