import type { Board } from '@shared/board/board'
import type { DrawPortrait } from '@shared/board/pieces'
import type { Size } from '@shared/pictures/region'
import type { ReactNode } from 'react'
import { BoardFrame } from '../pictures/BoardFrame'
import { Picture } from './Picture'

/** As large as can be read across a room, until many zones need the space. */
const LINES_HIGH = { few: 23, many: 32 }
const FEW_ZONES = 6

export function MapScreen({ board, portraits }: { board: Board; portraits: string[] }): ReactNode {
  const drawPortrait: DrawPortrait = (place) => (
    <Picture className="" source={portraits[Number(place)] ?? ''} />
  )
  const emFor = ({ height }: Size): number =>
    height / LINES_HIGH[board.zones.length > FEW_ZONES ? 'many' : 'few']
  return (
    <section className="tv-map" aria-label="Map">
      <BoardFrame board={board} emFor={emFor} drawPortrait={drawPortrait} />
    </section>
  )
}
