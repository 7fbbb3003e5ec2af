import { regainFooting, type Fighter } from './fighter'
import { isStanding, isThere } from './roster'
import { dropSetUpsOf } from './set-ups'
import type { Table } from './table'
import { dropAidFor, dropTask } from './tasks'

export function closeIn(one: Fighter, other: Fighter): void {
  if (one.grappling.includes(other.id)) return
  one.grappling = [...one.grappling, other.id]
  other.grappling = [...other.grappling, one.id]
}

export function separate(table: Table, one: Fighter, other: Fighter): void {
  for (const [a, b] of [
    [one, other],
    [other, one],
  ] as const) {
    a.grappling = a.grappling.filter((id) => id !== b.id)
    if (a.heldBy === b.id) release(table, a)
  }
}

function release(table: Table, held: Fighter): void {
  table.fact('hold-ends', held.id)
  held.heldBy = null
}

/** A hold ends when its holder is stunned, or attacks anyone but `keptId`. */
export function loosenHolds(table: Table, holder: Fighter, keptId?: string): void {
  for (const id of holder.grappling) {
    const other = table.fighter(id)
    if (other.heldBy === holder.id && id !== keptId) release(table, other)
  }
}

export function leaveGrapples(table: Table, fighter: Fighter): void {
  for (const id of fighter.grappling) separate(table, fighter, table.fighter(id))
}

/** Ends what someone who is stunned or out can no longer keep up: holds, and work that takes rounds. */
export function breakOff(table: Table, fighter: Fighter): void {
  if (isStanding(fighter)) {
    loosenHolds(table, fighter)
  } else {
    leaveGrapples(table, fighter)
    regainFooting(fighter)
    dropSetUpsOf(table.fight, fighter)
  }
  dropTask(table, fighter)
  if (!isThere(fighter) || fighter.vitals.down === 'dead') dropAidFor(table, fighter)
}
