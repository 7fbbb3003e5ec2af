import type { ReactNode } from 'react'
import type { BorderKind } from '../encounter/map/state'
import type { DamageState } from '../rules/wreckage'
import type { Landmark } from './board'
import { lineBetween, type Box } from './box'
import { BORDER_NAMES } from './words'

/** Around the origin, in a circle of radius 10: two arrows, an eye and a door. */
const BORDER_ICONS: Record<BorderKind, string> = {
  open: 'M-6 0H6M-3-3-6 0-3 3M3-3 6 0 3 3',
  sight: 'M-7 0Q0-8 7 0Q0 8-7 0ZM-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0',
  way: 'M-4 5.5V-5.5H4V5.5M-6 5.5H6M1.5 0V1',
}

export function BorderMark({
  one,
  other,
  type,
  em,
}: {
  one: Box
  other: Box
  type: BorderKind
  em: number
}): ReactNode {
  const { x1, y1, x2, y2 } = lineBetween(one, other)
  // Four zones meet at a corner, so the line runs on into the two that it joins.
  const more = x1 !== x2 && y1 !== y2 ? em / 2 : 0
  const [right, down] = [Math.sign(x2 - x1) * more, Math.sign(y2 - y1) * more]
  const turn = type === 'open' ? (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI : 0
  return (
    <g className="board-border" data-type={type}>
      <title>{BORDER_NAMES[type]}</title>
      <line x1={x1 - right} y1={y1 - down} x2={x2 + right} y2={y2 + down} />
      <g transform={`translate(${(x1 + x2) / 2} ${(y1 + y2) / 2}) scale(${em / 12}) rotate(${turn})`}>
        <circle r={10} />
        <path d={BORDER_ICONS[type]} />
      </g>
    </g>
  )
}

const windows = (...corners: [number, number][]): string =>
  corners.map(([x, y]) => `M${x} ${y}h4v4h-4z`).join('')
const LOWER = windows([13, 25], [23, 25]) + 'M18 38v-6h4v6z'

/** In a square of 40. Each state has an outline of its own, so that none is told by colour alone. */
const BUILDINGS: Record<DamageState, { walls: string; openings: string; cracks?: string; fire?: string }> = {
  intact: {
    walls: 'M9 38V8h4V3h14v5h4v30z',
    openings: LOWER + windows([13, 11], [23, 11], [13, 18], [23, 18]),
  },
  damaged: {
    walls: 'M9 38V8h4V3h9l3 5 2 4 4 2v24z',
    openings: LOWER + windows([13, 11], [13, 18], [23, 18]),
    cracks: 'M24 7l-4 6 2 3-3 6 1 4',
  },
  breached: {
    walls: 'M9 38V9l5-3 3 9 4 3 1 5 5-3 4 2v16zM32 38l2-4 4 4z',
    openings: LOWER + windows([12, 18]),
    cracks: 'M22 23l-3 4 2 3',
    fire: 'M23 22c-6-5-1-9 0-16 3 3 3 6 3 7 1-1 2-2 2-4 4 5 4 11-1 12z',
  },
  collapsed: {
    walls: 'M2 38l5-6 2-9 4 3 1 4 6-3 5 4 4-2 4 5 5 4z',
    openings: '',
    cracks: 'M10 34l5 1 2-3M22 33l3 3 4-2',
  },
}

const person = (x: number, y: number): string =>
  `M${x - 4} ${y}a4 4 0 1 0 8 0a4 4 0 1 0-8 0M${x - 7} ${y + 16}v-4a7 6 0 0 1 14 0v4z`

export function LandmarkShape({ damage }: Pick<Landmark, 'damage'>): ReactNode {
  const building = damage && BUILDINGS[damage]
  return (
    <svg viewBox="0 0 40 40" aria-hidden>
      {building ? (
        <>
          {building.fire && <path className="board-fire" d={building.fire} />}
          <path className="board-walls" d={building.walls} />
          <path className="board-openings" d={building.openings} />
          {building.cracks && <path className="board-cracks" d={building.cracks} />}
        </>
      ) : (
        [person(10, 17), person(30, 17), person(20, 22)].map((d) => (
          <path key={d} className="board-walls" d={d} />
        ))
      )}
    </svg>
  )
}
