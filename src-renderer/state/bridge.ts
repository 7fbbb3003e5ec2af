import type { Bridge } from '@shared/ipc'

export const bridge: Bridge = (window as unknown as { tarafore: Bridge }).tarafore
