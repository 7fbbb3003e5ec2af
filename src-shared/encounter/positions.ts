import type { Range } from '../rules/house-rules'
import type { CommandOf } from './commands'
import type { Fight } from './fight'
import { refuse } from './refusal'
import { findFighter } from './roster'
import type { Table } from './table'

// The GM's own range and cover, which overrule the map. Undefined is what the GM has not set.

const isPair = (between: readonly string[], one: string, other: string): boolean =>
  between.includes(one) && between.includes(other)

export function rangeBetween({ ranges }: Fight, one: string, other: string): Range | undefined {
  return ranges.find(({ between }) => isPair(between, one, other))?.range
}

export function setRange(fight: Fight, one: string, other: string, range: Range): void {
  fight.ranges = [
    ...fight.ranges.filter(({ between }) => !isPair(between, one, other)),
    { between: [one, other], range },
  ]
}

export function coverOf({ covers }: Fight, shooterId: string, targetId: string): number | undefined {
  return covers.find((each) => each.shooterId === shooterId && each.targetId === targetId)?.cover
}

export function setCover(fight: Fight, shooterId: string, targetId: string, cover: number): void {
  const others = fight.covers.filter((each) => each.shooterId !== shooterId || each.targetId !== targetId)
  fight.covers = [...others, { shooterId, targetId, cover }]
}

/** House rule: whoever joins a volley stands where its leader does, unless the GM has placed them. */
export function standWith(fight: Fight, joinerId: string, leaderId: string, targetId: string): void {
  if (findFighter(fight, joinerId)?.zoneId !== findFighter(fight, leaderId)?.zoneId) return
  const [range, cover] = [rangeBetween(fight, leaderId, targetId), coverOf(fight, leaderId, targetId)]
  if (range && !rangeBetween(fight, joinerId, targetId)) setRange(fight, joinerId, targetId, range)
  if (cover !== undefined && coverOf(fight, joinerId, targetId) === undefined)
    setCover(fight, joinerId, targetId, cover)
}

export function forgetPosition(fight: Fight, id: string): void {
  fight.ranges = fight.ranges.filter(({ between }) => !between.includes(id))
  fight.covers = fight.covers.filter(({ shooterId, targetId }) => shooterId !== id && targetId !== id)
  fight.reaches = fight.reaches.filter(({ giantId, targetId }) => giantId !== id && targetId !== id)
}

export const positionCommands = {
  'set-range'(table: Table, { fighterId, otherId, range }: CommandOf<'set-range'>): void {
    if (table.fighter(fighterId) === table.fighter(otherId)) refuse('A range lies between two fighters.')
    setRange(table.fight, fighterId, otherId, range)
  },

  'set-cover'(table: Table, { fighterId, targetIds, cover }: CommandOf<'set-cover'>): void {
    const shooter = table.fighter(fighterId)
    for (const target of targetIds.map((id) => table.fighter(id)))
      setCover(table.fight, shooter.id, target.id, cover)
  },
}
