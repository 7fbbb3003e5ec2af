import type { Board } from '@shared/board/board'
import { BoardDrawing } from '@shared/board/BoardDrawing'
import { BORDER_NAMES } from '@shared/board/words'
import { scaleToFit } from '@shared/pictures/region'
import type { ReactNode } from 'react'
import { Block } from './parts'
import { PrintedPicture } from './PrintedPicture'

const PIXELS_A_MILLIMETRE = 96 / 25.4
const LETTERING_PIXELS = 11
/** In millimetres. The width is an A4 page's. */
const ROOM = { width: 183, height: 150 }
const HEIGHT_OF_FEW_ZONES = 50
const HEIGHT_A_ZONE = 8

function heightOf({ picture, zones }: Board): number {
  const wanted = picture
    ? picture.height * scaleToFit(picture, ROOM)
    : HEIGHT_OF_FEW_ZONES + HEIGHT_A_ZONE * zones.length
  return Math.min(ROOM.height, Math.max(HEIGHT_OF_FEW_ZONES, wanted))
}

export function PrintedMap({ board }: { board: Board }): ReactNode {
  const { zones, borders, picture } = board
  const frame = { width: ROOM.width * PIXELS_A_MILLIMETRE, height: heightOf(board) * PIXELS_A_MILLIMETRE }
  return (
    <Block title="Map" className="whole">
      <BoardDrawing
        board={board}
        frame={frame}
        em={LETTERING_PIXELS}
        image={picture && <PrintedPicture picture={picture} room={ROOM} alt="" />}
      />
      <p className="hint">
        {borders
          .map(({ from, to, type }) => `${zones[from]?.name} – ${zones[to]?.name}: ${BORDER_NAMES[type]}`)
          .join(' · ')}
      </p>
    </Block>
  )
}
