import { bridge } from '../state/bridge'

/**
 * The page's first question, asked as its script starts, so that the main process answers while the rest runs.
 * Any sooner, and the script itself would queue behind the answer.
 */
export const askedAhead = bridge.call('campaign:current', null)
