import '@shared/board/board.css'
import { BoardDrawing, type BoardDrawingProps } from '@shared/board/BoardDrawing'
import type { Size } from '@shared/pictures/region'
import { useRef, type ReactNode } from 'react'
import { PictureImage } from './PictureImage'
import { useSize } from './use-size'

interface BoardFrameProps extends Omit<BoardDrawingProps, 'frame' | 'em' | 'image'> {
  /** The size of the lettering in a frame of this size, in pixels. */
  emFor: (frame: Size) => number
}

/** A map that fills its positioned parent, in either window. */
export function BoardFrame({ emFor, ...drawing }: BoardFrameProps): ReactNode {
  const element = useRef<HTMLDivElement>(null)
  const frame = useSize(element)
  const { picture } = drawing.board
  return (
    <div ref={element} className="board-frame" style={{ position: 'absolute', inset: 0, contain: 'strict' }}>
      {frame && (
        <BoardDrawing
          {...drawing}
          frame={frame}
          em={emFor(frame)}
          image={picture && <PictureImage picture={picture} alt="" />}
        />
      )}
    </div>
  )
}
