import { duration } from '@shared/rules/injury'
import type { MenuEntry } from '../../ui/Menu'
import type { Running } from './running'

const SPANS = [15, 60, 300, 900, 3600]

export function timeMenu(send: Running['send']): MenuEntry[] {
  return SPANS.map((seconds) => ({
    text: `Let ${duration(seconds)} pass`,
    run: () => send({ type: 'pass-time', seconds }),
  }))
}
