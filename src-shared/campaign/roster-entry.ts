import { LIMITS } from '../limits'
import { fold } from '../fold'
import { searchByName } from '../library/search'
import type { Character } from './character'
import { newRosterEntry, type RosterEntry } from './encounter'

export interface Wanted {
  character: Character
  count: number
}

const SUGGESTIONS = 8

/** Reads `6 thugs`, `6x thug` or `thug x6`. A name that itself begins with a number is found first. */
export function findWanted(library: readonly Character[], typed: string): Wanted[] {
  const text = typed.trim()
  const found = (query: string, count: number): Wanted[] =>
    searchByName(library, query, SUGGESTIONS).map((character) => ({ character, count }))
  const before = /^(\d+)(?:\s*[x×])?\s+(\S.*)$/i.exec(text)
  const after = /^(.*\S)\s+[x×]\s?(\d+)$/i.exec(text)
  const [count, name] = before ? [before[1], before[2]] : [after?.[2], after?.[1]]
  if (!count || !name) return text ? found(text, 1) : []
  const namesakes = found(text, 1).filter(({ character }) => fold(character.name).startsWith(fold(text)))
  return [...namesakes, ...found(name, Math.min(LIMITS.fighters, Math.max(1, Number(count))))]
}

/** More of an extra swell the group that is already there; anyone else is on one side only. */
export function withWanted(
  roster: RosterEntry[],
  { character, count }: Wanted,
  sideId: string,
): RosterEntry[] {
  const extra = character.role === 'extra'
  const known = roster.find(
    (entry) =>
      entry.characterId === character.id &&
      (!extra || (entry.sideId === sideId && entry.arrives === 'start')),
  )
  if (!known) return [...roster, newRosterEntry(character, sideId, { count })].slice(0, LIMITS.listLength)
  const total = extra ? Math.min(LIMITS.fighters, known.count + count) : count
  return roster.map((entry) => (entry === known ? { ...entry, sideId, count: total } : entry))
}
