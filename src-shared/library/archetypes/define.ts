import type { Archetype, Genre } from '../../campaign/archetype'
import { sheetFrom, type Outline } from '../outline'

type Entry = Outline & Pick<Archetype, 'description'> & { tags?: string[] }

export function defineArchetypes(genre: Genre, entries: Entry[]): Archetype[] {
  return entries.map(({ description, tags = [], ...outline }) => ({
    kind: 'archetype',
    id: `standard/${genre}/${outline.name}`,
    name: outline.name,
    genre,
    sheet: sheetFrom(outline),
    tags: [outline.name.toLowerCase(), ...tags],
    description,
  }))
}
