import type { Bridge } from '@shared/ipc/contract'
import { socketBridge } from '../host/socket-bridge'
import { notify } from './notices'
import { withOutbox } from './outbox'

/** Electron's preload supplies one; a browser tab makes its own. */
const direct =
  (window as { tarafore?: Bridge }).tarafore ?? socketBridge((message) => notify(message, 'problem'))

export const bridge = withOutbox(direct)
