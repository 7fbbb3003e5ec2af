import { GENRE_NAMES, GENRES, type Genre } from '@shared/campaign/archetype'
import type { ReactNode } from 'react'
import { useSettings } from '../state/campaign'
import { changeSettings } from '../state/settings'
import { Select, type Options } from './fields'

const OPTIONS: Options<Genre | null> = [
  [null, 'Any'],
  ...GENRES.map((genre) => [genre, GENRE_NAMES[genre]] as const),
]

export function GenreSelect(): ReactNode {
  const { genre } = useSettings()
  return (
    <Select
      label="Genre"
      value={genre}
      options={OPTIONS}
      onChange={(chosen) => changeSettings('change the genre', { genre: chosen })}
    />
  )
}
