import type { CSSProperties, ReactNode } from 'react'
import type { Size } from '../pictures/region'
import type { Board, BoardZone } from './board'
import { areaOf, WHOLE, type Box } from './box'
import { fitterFor, packingOf } from './fitting'
import { BorderMark } from './marks'
import { LandmarkPiece, TokenPiece, type DrawPortrait } from './pieces'
import { zoneWords } from './words'

/** Around a zone that is not drawn over a picture, in ems: room for the marks of its borders. */
const MARGIN = 0.75

export interface BoardDrawingProps {
  board: Board
  /** In pixels, as is `em`, the size of the lettering. */
  frame: Size
  em: number
  /** The board's picture. */
  image?: ReactNode
  drawPortrait?: DrawPortrait
  /** Makes each zone's heading a button. What happens to it, or to a piece, is told by `data-zone` and `data-piece`. */
  hasButtons?: boolean
  /** Lies over the whole map, which is then all in the frame. */
  overlay?: ReactNode
}

const placed = ({ x, y, width, height }: Box): CSSProperties => ({ left: x, top: y, width, height })

function inset({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: Math.max(0, width - 2 * by), height: Math.max(0, height - 2 * by) }
}

function ZoneCard({
  zone,
  box,
  board,
  em,
  drawPortrait,
  hasButtons,
}: BoardDrawingProps & { zone: BoardZone; box: Box }): ReactNode {
  const { size, named } = packingOf(zone, { width: box.width / em, height: box.height / em })
  const Heading = hasButtons ? 'button' : 'div'
  return (
    <div
      className="board-zone"
      role="group"
      aria-label={zoneWords(board, zone)}
      style={placed(box)}
      data-zone={zone.id}
      data-revealed={zone.revealed}
    >
      <Heading className="board-heading" aria-haspopup={hasButtons ? 'menu' : undefined}>
        <bdi>{zone.name}</bdi>
        {zone.cover > 0 && <span>cover {zone.cover}</span>}
        {!zone.revealed && <i>hidden</i>}
      </Heading>
      <div
        className="board-pieces"
        data-named={named}
        style={{ '--size': `${size * em}px` } as CSSProperties}
      >
        {zone.landmarks.map((landmark, place) => (
          <LandmarkPiece key={landmark.id ?? place} landmark={landmark} />
        ))}
        {zone.tokens.map((token, place) => (
          <TokenPiece key={token.id ?? `token ${place}`} token={token} drawPortrait={drawPortrait} />
        ))}
      </div>
    </div>
  )
}

/** The one drawing of a map: in the builder, the runner, the display and on paper. */
export function BoardDrawing(props: BoardDrawingProps): ReactNode {
  const { board, frame, em, image, overlay } = props
  const fit = fitterFor(board, frame, overlay ? [WHOLE] : [])
  const cards = board.zones.map((zone, place) => ({
    zone,
    place,
    box: inset(fit(zone.box), board.picture ? 1 : MARGIN * em),
  }))
  const clip = board.windows
    .map(fit)
    .map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}h${-width}z`)
  return (
    <div className="board" data-pictured={board.picture !== null} style={{ ...frame, fontSize: em }}>
      {clip.length > 0 && (
        <div className="board-picture" style={{ clipPath: `path('${clip.join('')}')` }}>
          <div style={placed(fit(WHOLE))}>{image}</div>
          {board.blanks.map((blank, place) => (
            <div key={place} className="board-blank" style={placed(fit(blank))} />
          ))}
        </div>
      )}
      {/* A small zone may lie within a large one. */}
      {(board.picture ? [...cards].sort((one, other) => areaOf(other.box) - areaOf(one.box)) : cards).map(
        ({ zone, place, box }) => (
          <ZoneCard key={zone.id ?? place} {...props} zone={zone} box={box} />
        ),
      )}
      <svg className="board-borders" aria-hidden>
        {board.borders.map(({ from, to, type }, place) => {
          const [one, other] = [cards[from]?.box, cards[to]?.box]
          return one && other && <BorderMark key={place} {...{ one, other, type, em }} />
        })}
      </svg>
      {overlay && <div style={placed(fit(WHOLE))}>{overlay}</div>}
    </div>
  )
}
