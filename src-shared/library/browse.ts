import type { Character } from '../campaign/character'
import { fold } from '../fold'
import { TRAITS, type Nature, type Role, type Specialty } from '../rules/sheet'
import { search } from './search'
import { hasTag } from './tags'

/** Null lets everyone through. */
export interface Filters {
  role: Role | null
  nature: Nature | null
  tag: string | null
}

export const NO_FILTERS: Filters = { role: null, nature: null, tag: null }

const namesIn = (scores: readonly Pick<Specialty, 'name' | 'specialties'>[]): string[] =>
  scores.flatMap(({ name, specialties }) => [name, ...namesIn(specialties)])

const searchTexts = new WeakMap<Character, string>()

/** All that the library's search looks through, folded once for each version of a character. */
export function searchTextOf(character: Character): string {
  let text = searchTexts.get(character)
  if (text === undefined) {
    const { name, nature, tags, skills, traits, weapons, powers, description, notes } = character
    const scores = namesIn([...skills, ...TRAITS.flatMap((trait) => traits[trait].specialties)])
    const gear = [...weapons, ...powers].map((each) => each.name)
    text = [name, nature === 'human' ? '' : nature, ...tags, ...scores, ...gear, description, notes]
      .map(fold)
      .join('\n')
    searchTexts.set(character, text)
  }
  return text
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
  return search(characters, typed, searchTextOf)
}
