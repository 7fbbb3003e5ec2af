import type { Character } from '../campaign/character'

import { TRAITS, type Nature, type Role, type Specialty } from '../rules/sheet'
import { search } from './search'
import { hasTag } from './tags'
import { WordIndex } from './words'

/** Null lets everyone through. */
export interface Filters {
  role: Role | null
  nature: Nature | null
  tag: string | null
}

export const NO_FILTERS: Filters = { role: null, nature: null, tag: null }

const namesIn = (scores: readonly Pick<Specialty, 'name' | 'specialties'>[]): string[] =>
  scores.flatMap(({ name, specialties }) => [name, ...namesIn(specialties)])

/** All that the library's search looks through, but the name. Each thing has a line. */
export function searchTextOf(character: Character): string {
  const { nature, tags, skills, traits, weapons, powers, description, notes, gear, player } = character
  const scores = namesIn([...skills, ...TRAITS.flatMap((trait) => traits[trait].specialties)])
  const arms = [...weapons, ...powers].map((each) => each.name)
  return [
    nature === 'human' ? '' : nature,
    ...tags,
    ...scores,
    ...arms,
    description,
    notes,
    gear,
    player,
  ].join('\n')
}

const indexed = new WeakMap<Character, WordIndex[]>()

/** Made once for each version of a character. */
export function indexesOfCharacter(character: Character): WordIndex[] {
  let indexes = indexed.get(character)
  if (!indexes)
    indexed.set(character, (indexes = [new WordIndex(`${character.name} ${searchTextOf(character)}`)]))
  return indexes
}

export function filterCharacters(
  characters: readonly Character[],
  { role, nature, tag }: Filters,
): readonly Character[] {
  if (role === null && nature === null && tag === null) return characters
  return characters.filter(
    (each) =>
      (role === null || each.role === role) &&
      (nature === null || each.nature === nature) &&
      (tag === null || hasTag(each.tags, tag)),
  )
}

export function searchCharacters(characters: readonly Character[], typed: string): readonly Character[] {
  return search(characters, typed, indexesOfCharacter)
}
