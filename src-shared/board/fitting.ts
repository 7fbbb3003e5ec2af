import { scaleToFit, type Size } from '../pictures/region'
import type { Board, BoardZone } from './board'
import { boxAround, cornersOf, type Box } from './box'

/** Turns a part of the map into pixels. What is shown fills the frame, so no empty space tells of more. */
export function fitterFor({ zones, windows, picture }: Board, frame: Size, also: Box[]): (box: Box) => Box {
  const shown = boxAround([...zones.map(({ box }) => box), ...windows, ...also].flatMap(cornersOf))
  const scale =
    picture &&
    scaleToFit({ width: shown.width * picture.width, height: shown.height * picture.height }, frame)
  const [across, down] =
    picture && scale
      ? [scale * picture.width, scale * picture.height]
      : [frame.width / shown.width, frame.height / shown.height]
  return ({ x, y, width, height }) => ({
    x: (x - shown.x) * across + (frame.width - shown.width * across) / 2,
    y: (y - shown.y) * down + (frame.height - shown.height * down) / 2,
    width: width * across,
    height: height * down,
  })
}

/** In ems, as board.css has them. */
const HEADING = 1.9
const PADDING = 0.5
const CAPTION = 1.1
const SIZES = { largest: 4.4, leastNamed: 2.5, least: 0.9, step: 0.1 }

/** In tokens. A name is wider than the token above it. */
export const SPANS = { giant: 2, landmark: 1.5, named: 1.45 }

export interface Packing {
  /** A plain token's side with the space around it, in ems. */
  size: number
  named: boolean
}

function heightInRows(pieces: Size[], width: number): number {
  let [above, row, used] = [0, 0, 0]
  for (const piece of pieces) {
    if (piece.width > width) return Infinity
    if (used + piece.width > width) [above, row, used] = [above + row, 0, 0]
    row = Math.max(row, piece.height)
    used += piece.width
  }
  return above + row
}

/** The largest pieces that all fit in a zone of so many ems. Names go before faces become too small. */
export function packingOf({ landmarks, tokens }: BoardZone, room: Size): Packing {
  const spans = [
    ...landmarks.map(() => SPANS.landmark),
    ...tokens.map(({ giant }) => (giant ? SPANS.giant : 1)),
  ]
  const largest = (named: boolean, least: number): Packing | undefined => {
    for (let size = named ? SIZES.largest : SIZES.leastNamed + 0.5; size >= least; size -= SIZES.step) {
      const pieces = spans.map((span) => ({
        width: size * (named ? Math.max(span, SPANS.named) : span),
        height: size * span + (named ? CAPTION : 0),
      }))
      if (heightInRows(pieces, room.width - PADDING) <= room.height - HEADING) return { size, named }
    }
    return undefined
  }
  return largest(true, SIZES.leastNamed) ?? largest(false, SIZES.least) ?? { size: SIZES.least, named: false }
}
