import type { Character } from '../../campaign/character'
import { PARTS, rollNpc, type Part, type Recipe, type Seeds } from './npc'

export interface Member {
  id: string
  seeds: Seeds
}

export function newMember(id: string, newSeed: () => number): Member {
  return { id, seeds: Object.fromEntries(PARTS.map((part) => [part, newSeed()])) as Seeds }
}

const TRIES = 20

/** No two share a name or a description, as far as the lists allow. The first take `names`. */
export function rollGang(
  recipe: Recipe,
  members: readonly Member[],
  names: readonly string[] = [],
): Character[] {
  const gang: Character[] = []
  for (const { id, seeds } of members) {
    const tried = { ...seeds }
    let npc = rollNpc(id, recipe, tried)
    for (let left = TRIES; left > 0; left--) {
      if (gang.some(({ name }) => name === npc.name)) tried.name ^= left * 7919
      else if (gang.some(({ description }) => description === npc.description)) tried.story ^= left * 7919
      else break
      npc = rollNpc(id, recipe, tried)
    }
    gang.push({ ...npc, name: names[gang.length] ?? npc.name })
  }
  return gang
}

/** A member with one part changed; null where that part can come out only one way. */
export function reroll(recipe: Recipe, member: Member, part: Part, newSeed: () => number): Member | null {
  const outcome = ({ id, seeds }: Member): string => JSON.stringify(rollNpc(id, recipe, seeds))
  const before = outcome(member)
  for (let left = TRIES; left > 0; left--) {
    const next = { ...member, seeds: { ...member.seeds, [part]: newSeed() } }
    if (outcome(next) !== before) return next
  }
  return null
}
