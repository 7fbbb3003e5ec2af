import type { Archetype, Genre } from '../../campaign/archetype'
import { hasSecretName, type Character } from '../../campaign/character'
import { displayName, sheetOf } from '../../rules/sheet'

/** A first guess, which the GM can change: the genre only chooses the names. */
function genreOf({ nature, weapons }: Character): Genre {
  if (nature !== 'human') return 'kaiju'
  if (weapons.some(({ reload, auto }) => auto || reload === 'magazine')) return 'modern'
  return weapons.some(({ reload }) => reload === 'hand' || reload === 'break') ? 'western' : 'fantasy'
}

/** The pattern of a character, without their portrait, wounds or secrets. */
export function archetypeOf(id: string, character: Character): Archetype {
  const { tags, description } = character
  // Quick NPCs are named and tagged after their archetype, in plain sight of the players.
  const name = hasSecretName(character) ? character.alias.trim() || 'Stranger' : displayName(character)
  return {
    kind: 'archetype',
    id,
    name,
    genre: genreOf(character),
    sheet: { ...sheetOf(character), name },
    tags,
    description,
  }
}
