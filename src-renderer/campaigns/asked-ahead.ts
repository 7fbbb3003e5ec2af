import type { Output, Result } from '@shared/ipc/contract'
import { bridge } from '../state/bridge'

type Asked = Promise<Result<Output<'campaign:current'>>>

/**
 * The page's first question, asked as its script starts, so that the main process answers while the rest runs.
 * Any sooner, and the script itself would queue behind the answer.
 */
let askedAhead: Asked | null = bridge.call('campaign:current', null)

/** The early answer is handed over once, and not kept: it holds the whole campaign as text. */
export function askForDesk(): Asked {
  const asked = askedAhead ?? bridge.call('campaign:current', null)
  askedAhead = null
  return asked
}
