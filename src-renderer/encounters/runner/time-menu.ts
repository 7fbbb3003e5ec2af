import { duration } from '@shared/rules/injury'
import type { Running } from '../../fights/running'
import type { MenuEntry } from '../../ui/Menu'

const SPANS = [15, 60, 300, 900, 3600]

export function timeMenu(send: Running['send']): MenuEntry[] {
  return SPANS.map((seconds) => ({
    text: `Let ${duration(seconds)} pass`,
    run: () => send({ type: 'pass-time', seconds }),
  }))
}
