import type { Overruling } from '@shared/encounter/commands'
import type { Fighter } from '@shared/encounter/fighter'
import type { Running } from '../../fights/running'

export interface FighterProps extends Running {
  fighter: Fighter
}

/** `field` makes a run of keystrokes one ruling. */
export function overruler({ send, fighter }: FighterProps): (changes: Overruling, field?: string) => void {
  return (changes, field) =>
    void send({ type: 'overrule', fighterId: fighter.id, changes }, field && `${fighter.id}/${field}`)
}
