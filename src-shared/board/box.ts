import type { Zone } from '../encounter/map/state'
import type { Region } from '../pictures/region'

/** In fractions of the map, or in pixels once it has been fitted to a frame. */
export type Box = Region

export const WHOLE: Box = { x: 0, y: 0, width: 1, height: 1 }

/** Keeps a shape with no extent from being divided by. */
const LEAST_SIDE = 0.01

export const areaOf = ({ width, height }: Box): number => width * height

export function boxAround(corners: readonly (readonly [number, number])[]): Box {
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)]
  const [x, y] = [Math.min(...xs), Math.min(...ys)]
  return {
    x,
    y,
    width: Math.max(LEAST_SIDE, Math.max(...xs) - x),
    height: Math.max(LEAST_SIDE, Math.max(...ys) - y),
  }
}

export function cornersOf({ x, y, width, height }: Box): NonNullable<Zone['shape']> {
  return [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ]
}

export function overlapOf(one: Box, other: Box): Box | null {
  const [x, y] = [Math.max(one.x, other.x), Math.max(one.y, other.y)]
  const width = Math.min(one.x + one.width, other.x + other.width) - x
  const height = Math.min(one.y + one.height, other.y + other.height) - y
  return width > 0 && height > 0 ? { x, y, width, height } : null
}

/** The shortest line from one box to another. Where they lie side by side, it is in the middle of what they share. */
export function lineBetween(one: Box, other: Box): Record<'x1' | 'y1' | 'x2' | 'y2', number> {
  const ends = (start: 'x' | 'y', side: 'width' | 'height'): [number, number] => {
    const from = Math.max(one[start], other[start])
    const to = Math.min(one[start] + one[side], other[start] + other[side])
    if (from < to) return [(from + to) / 2, (from + to) / 2]
    return one[start] < other[start] ? [to, from] : [from, to]
  }
  const [[x1, x2], [y1, y2]] = [ends('x', 'width'), ends('y', 'height')]
  return { x1, y1, x2, y2 }
}
