import { GENRES, type Archetype, type Genre } from '../../campaign/archetype'
import { EVERYDAY } from './everyday'
import { FANTASY } from './fantasy'
import { KAIJU } from './kaiju'
import { MODERN } from './modern'
import { WESTERN } from './western'

export const STANDARD_ARCHETYPES: readonly Archetype[] = [
  ...FANTASY,
  ...WESTERN,
  ...MODERN,
  ...KAIJU,
  ...EVERYDAY,
]

export const isStandard = ({ id }: Archetype): boolean => id.startsWith('standard/')

const NEAREST_FIRST: Record<Genre, readonly Genre[]> = {
  fantasy: GENRES,
  western: ['western', 'modern', 'fantasy', 'kaiju'],
  modern: ['modern', 'kaiju', 'western', 'fantasy'],
  kaiju: ['kaiju', 'modern', 'western', 'fantasy'],
}

export const genresFor = (genre: Genre | null): readonly Genre[] => (genre ? NEAREST_FIRST[genre] : GENRES)

/** The campaign's genre first. Someone who belongs to several genres comes once, under the nearest. */
export function standardArchetypesFor(genre: Genre | null): Archetype[] {
  const seen = new Set<string>()
  return genresFor(genre)
    .flatMap((each) => STANDARD_ARCHETYPES.filter((archetype) => archetype.genre === each))
    .filter(({ name }) => !seen.has(name) && seen.add(name))
}
