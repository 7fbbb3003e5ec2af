import type { SeenFighter } from '@shared/player/fight-view'

/** Any more, and the names could not be read across a room. */
const MOST_TILES = 24
const MOST_BESIDE_MAP = 7

interface Tiles {
  shown: SeenFighter[]
  more: number
  columns: number
  rows: number
}

/** A crowd is shown from the acting fighter on, with the fallen left out. */
export function tilesFor(fighters: SeenFighter[], besideMap = false): Tiles {
  const most = besideMap ? MOST_BESIDE_MAP : MOST_TILES
  let shown = fighters
  if (fighters.length > most) {
    const standing = fighters.filter(({ turn }) => turn !== 'out')
    const acting = standing.findIndex(({ turn }) => turn === 'acting')
    const first = Math.max(0, Math.min(acting, standing.length - (most - 1)))
    shown = standing.slice(first, first + most - 1)
  }
  const more = fighters.length - shown.length
  const count = shown.length + Math.min(1, more)
  const columns = besideMap || count <= 4 ? 1 : count <= 8 ? 2 : count <= 15 ? 3 : 4
  return { shown, more, columns, rows: Math.max(4, Math.ceil(count / columns)) }
}
