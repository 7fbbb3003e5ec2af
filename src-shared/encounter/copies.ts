import { areCopies } from './appearance'
import type { Fight } from './fight'
import type { Fighter } from './fighter'
import { isKnown, isSeen, labelOf } from './roster'
import type { Table } from './table'

// The numbers of a character's copies. A newcomer never takes one that the players already use.

export function nextCopy(fight: Fight, characterId: string): number {
  const last = (fight.copies.find((entry) => entry.characterId === characterId)?.last ?? 0) + 1
  fight.copies = [...fight.copies.filter((entry) => entry.characterId !== characterId), { characterId, last }]
  return last
}

/** The log's earlier lines keep the names of their time, so it says who in the fight has a new one. */
function renumbering(table: Table, change: () => void): void {
  const { fight } = table
  const before = fight.fighters.flatMap((fighter) =>
    fight.round > 0 && fighter.presence !== 'waiting' ? { fighter, copy: fighter.copy } : [],
  )
  change()
  for (const { fighter, copy } of before) {
    if (copy === fighter.copy) continue
    const [was, is] = [labelOf(fight, { ...fighter, copy }), labelOf(fight, fighter)]
    if (was !== is)
      table.events.push({
        type: 'ruling',
        text: `${was} is now ${is}, so that the players see no gap in the numbers.`,
      })
  }
}

/** The players never counted this copy, so the later ones take the numbers that the players know them by. */
export function closeGap(table: Table, { characterId, copy }: Fighter): void {
  const { fight } = table
  renumbering(table, () => {
    for (const other of fight.fighters)
      if (other.characterId === characterId && other.copy > copy) other.copy -= 1
  })
  fight.copies = fight.copies.map((entry) =>
    entry.characterId === characterId ? { characterId, last: entry.last - 1 } : entry,
  )
}

const secrecyOf = (fighter: Fighter): number => (isKnown(fighter) ? 0 : isSeen(fighter) ? 1 : 2)

function moveAhead(fight: Fight, fighter: Fighter): void {
  const earlier = fight.fighters
    .filter((other) => areCopies(fighter, other) && other.copy < fighter.copy)
    .sort((a, b) => b.copy - a.copy)
  for (const other of earlier) {
    if (secrecyOf(other) <= secrecyOf(fighter)) return
    ;[other.copy, fighter.copy] = [fighter.copy, other.copy]
  }
}

/** `show` brings copies into view. Each then goes ahead of those before it that are still more of a secret. */
export function countIn(table: Table, fighters: Fighter[], show: () => void): void {
  renumbering(table, () => {
    show()
    for (const fighter of fighters.toSorted((a, b) => a.copy - b.copy)) moveAhead(table.fight, fighter)
  })
}

/** Everyone where they are, but with each character's copies in the order of their numbers. */
export function byNumber(fighters: Fighter[]): Fighter[] {
  const copies = new Map<string, Fighter[]>(fighters.map(({ characterId }) => [characterId, []]))
  for (const fighter of fighters.toSorted((a, b) => a.copy - b.copy))
    copies.get(fighter.characterId)?.push(fighter)
  return fighters.map((fighter) => copies.get(fighter.characterId)?.shift() ?? fighter)
}
