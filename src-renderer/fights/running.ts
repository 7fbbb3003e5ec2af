import type { Command } from '@shared/encounter/commands'
import type { Fight } from '@shared/encounter/fight'

/** What every part of the runner is handed. `field` makes a run of keystrokes one gesture. */
export interface Running<F extends Fight = Fight> {
  fight: F
  send: (command: Command, field?: string) => boolean
}
