import type { Fight } from './fight'
import type { Fighter } from './fighter'
import { isKnown, isSeen } from './roster'

// The numbers of a character's copies. A newcomer never takes one that the players already use.

export function nextCopy(fight: Fight, characterId: string): number {
  const last = (fight.copies.find((entry) => entry.characterId === characterId)?.last ?? 0) + 1
  fight.copies = [...fight.copies.filter((entry) => entry.characterId !== characterId), { characterId, last }]
  return last
}

/** The players never counted this copy, so the later ones take the numbers that the players know them by. */
export function closeGap(fight: Fight, { characterId, copy }: Fighter): void {
  for (const other of fight.fighters)
    if (other.characterId === characterId && other.copy > copy) other.copy -= 1
  fight.copies = fight.copies.map((entry) =>
    entry.characterId === characterId ? { characterId, last: entry.last - 1 } : entry,
  )
}

const secrecyOf = (fighter: Fighter): number => (isKnown(fighter) ? 0 : isSeen(fighter) ? 1 : 2)

/** For a copy that has just come into view: it goes ahead of those before it that are still more of a secret. */
export function countIn(fight: Fight, fighter: Fighter): void {
  const earlier = fight.fighters
    .filter(({ characterId, copy }) => characterId === fighter.characterId && copy < fighter.copy)
    .sort((a, b) => b.copy - a.copy)
  for (const other of earlier) {
    if (secrecyOf(other) <= secrecyOf(fighter)) return
    ;[other.copy, fighter.copy] = [fighter.copy, other.copy]
  }
}
