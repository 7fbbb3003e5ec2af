import type { Character } from '../campaign/character'
import { ROLES, type Trait } from '../rules/sheet'

export interface Sort {
  by: 'role' | 'name' | Trait
  /** Names run from A and scores from the highest, unless reversed. */
  reversed: boolean
}

/** In the alphabet of the computer's language. Numbers count as numbers, so that Guard 2 comes before Guard 10. */
export const compareNames = new Intl.Collator(undefined, { numeric: true }).compare

interface Ranked {
  character: Character
  rank: number
  name: string
}

function ranked(character: Character, by: Sort['by']): Ranked {
  const rank = by === 'name' ? 0 : by === 'role' ? ROLES.indexOf(character.role) : -character.traits[by].score
  return { character, rank, name: character.name.trim() }
}

const compareIds = (one: string, other: string): number => (one < other ? -1 : Number(one > other))

const compare = (one: Ranked, other: Ranked): number =>
  one.rank - other.rank ||
  compareNames(one.name, other.name) ||
  compareIds(one.character.id, other.character.id)

export function sortCharacters(characters: readonly Character[], by: Sort['by']): Character[] {
  return characters
    .map((character) => ranked(character, by))
    .sort(compare)
    .map(({ character }) => character)
}

function insert(sorted: Character[], character: Character, by: Sort['by']): void {
  const newcomer = ranked(character, by)
  let [low, high] = [0, sorted.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if (compare(ranked(sorted[middle] as Character, by), newcomer) < 0) low = middle + 1
    else high = middle
  }
  sorted.splice(low, 0, character)
}

/** What differs between two lists, once their common start and end are left out. */
function difference<T>(before: readonly T[], after: readonly T[]): { gone: T[]; come: T[] } {
  const shorter = Math.min(before.length, after.length)
  let [start, end] = [0, 0]
  while (start < shorter && before[start] === after[start]) start++
  while (start + end < shorter && before[before.length - 1 - end] === after[after.length - 1 - end]) end++
  return { gone: before.slice(start, before.length - end), come: after.slice(start, after.length - end) }
}

const MOST_TO_MOVE = 50

/** Remembers its last result, so that a keystroke in one sheet moves one character and sorts nothing. */
export function createSorter(): (characters: readonly Character[], sort: Sort) => readonly Character[] {
  let last = { characters: [] as readonly Character[], by: 'name' as Sort['by'], sorted: [] as Character[] }
  return (characters, { by, reversed }) => {
    const { gone, come } = difference(last.characters, characters)
    let { sorted } = last
    if (by !== last.by || gone.length + come.length > MOST_TO_MOVE) {
      sorted = sortCharacters(characters, by)
    } else if (gone.length + come.length > 0) {
      sorted = sorted.slice()
      for (const character of gone) sorted.splice(sorted.indexOf(character), 1)
      for (const character of come) insert(sorted, character, by)
    }
    last = { characters, by, sorted }
    return reversed ? sorted.slice().reverse() : sorted
  }
}
