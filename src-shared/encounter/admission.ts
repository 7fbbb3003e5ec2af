import type { Fight } from './fight'
import type { Fighter } from './fighter'
import { takesTurns } from './roster'
import type { Table } from './table'

export const isAboutToRoll = ({ steps }: Fight, { id }: Fighter): boolean =>
  steps.some((step) => step.type === 'begin-round' || (step.type === 'roll' && step.by === id))

/** Gives a place in this round to someone who can act and has not had one: a newcomer, or someone just woken. */
export function admit(table: Table, fighter: Fighter): void {
  const { fight } = table

  if (
    fight.round > 0 &&
    takesTurns(fight, fighter) &&
    !table.order.hasRolled(fighter) &&
    !isAboutToRoll(fight, fighter)
  )
    table.order.admit(table, fighter)
}
