import { bleedsOutIn } from '../rules/injury'
import { admit } from './admission'
import { leaveOldForm } from './eruptions'
import type { Fighter } from './fighter'
import { breakOff } from './grappling'
import { restateRolls } from './restating'
import { findFighter } from './roster'
import { involves, type OutsideChange, type Step } from './steps'
import type { Table } from './table'
import { endAidFor } from './tasks'

/** Completes "Ana …", where a change is such that nothing can go on waiting for them. */
export function upheavalOf({ vitals }: Fighter, { wasDown, wasErupted }: OutsideChange): string | null {
  if (vitals.down && !wasDown) return vitals.down === 'dead' ? 'is now dead' : 'is now knocked out'
  if (wasErupted === (vitals.eruption !== null)) return null
  return wasErupted ? 'is no longer erupted' : 'has erupted'
}

function catchUpWith(table: Table, fighter: Fighter, change: OutsideChange): void {
  const { fight } = table
  const upheaval = upheavalOf(fighter, change)
  // An action that was paid for still comes to its end.
  const lapses = (step: Step): boolean => step.type !== 'end-action' && involves(step, fighter.id)
  if (upheaval && fight.steps.some(lapses)) {
    table.fact('lapses', fighter.id, null, upheaval)
    fight.steps = fight.steps.filter((step) => !lapses(step))
  }
  if (change.wasErupted !== (fighter.vitals.eruption !== null)) leaveOldForm(table, fighter)
  if (fighter.vitals.down) breakOff(table, fighter)
  if (bleedsOutIn(fighter.vitals) === null) endAidFor(table, fighter)
  restateRolls(table, fighter.id)
  if (upheaval || change.wasDown) admit(table, fighter)
}

/** Brings a fight into line with fighters whose wounds, conditions or form were changed outside it. */
export function catchUp(table: Table, changes: OutsideChange[]): void {
  for (const change of changes) {
    const fighter = findFighter(table.fight, change.fighterId)
    if (fighter) catchUpWith(table, fighter, change)
  }
}
