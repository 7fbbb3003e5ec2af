import { boxAround, cornersOf, type Box } from '@shared/board/box'
import type { Zone } from '@shared/encounter/map/state'
import { clamp } from '@shared/numbers'
import { spotAt } from '@shared/pictures/pins'
import { displayName } from '@shared/rules/sheet'
import { useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react'

type Corner = [x: number, y: number]

/** In shares of the map. A smaller drag is a slip of the hand. */
const LEAST = 0.04
const STEP = 0.02
const FIRST_BOX: Box = { x: 0.35, y: 0.35, width: 0.3, height: 0.3 }
const DIRECTIONS: Partial<Record<string, Corner>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
}

function cornerUnder({ clientX, clientY, currentTarget }: PointerEvent): Corner {
  const { left, top, width, height } = currentTarget.getBoundingClientRect()
  return [clamp((clientX - left) / width, 0, 1), clamp((clientY - top) / height, 0, 1)]
}

function nudged({ x, y, width, height }: Box, [right, down]: Corner, resizes: boolean): Box {
  return resizes
    ? {
        x,
        y,
        width: clamp(width + right * STEP, LEAST, 1 - x),
        height: clamp(height + down * STEP, LEAST, 1 - y),
      }
    : { x: clamp(x + right * STEP, 0, 1 - width), y: clamp(y + down * STEP, 0, 1 - height), width, height }
}

const bringIntoView = (sheet: HTMLElement | null): void => sheet?.scrollIntoView({ block: 'nearest' })

interface ZoneDrawerProps {
  zone: Zone
  onDrawn: (shape: Zone['shape']) => void
  onCancel: () => void
}

/** Lies over the map while one zone is drawn, by a drag or with the arrow keys. */
export function ZoneDrawer({ zone, onDrawn, onCancel }: ZoneDrawerProps): ReactNode {
  const [start, setStart] = useState<Corner | null>(null)
  const [box, setBox] = useState(zone.shape && boxAround(zone.shape))
  const finish = (drawn: Box): void =>
    onDrawn(
      cornersOf(drawn)
        .map((corner) => spotAt(...corner))
        .map(({ x, y }) => [x, y]),
    )
  const onKeyDown = (event: KeyboardEvent): void => {
    const direction = DIRECTIONS[event.key]
    if (direction) setBox(box ? nudged(box, direction, event.shiftKey) : FIRST_BOX)
    else if (event.key === 'Enter' && box) finish(box)
    else if (event.key === 'Escape') onCancel()
    else return
    event.preventDefault()
  }
  return (
    <button
      ref={bringIntoView}
      type="button"
      className="zone-drawer"
      aria-label={`Draw ${displayName(zone)}: arrows move it, Shift and arrows size it, Enter keeps it`}
      autoFocus
      onKeyDown={onKeyDown}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId)
        setStart(cornerUnder(event))
      }}
      onPointerMove={(event) => start && setBox(boxAround([start, cornerUnder(event)]))}
      onPointerUp={(event) => {
        const drawn = start && boxAround([start, cornerUnder(event)])
        setStart(null)
        if (drawn && Math.min(drawn.width, drawn.height) >= LEAST) finish(drawn)
        else setBox(zone.shape && boxAround(zone.shape))
      }}
    >
      {box && (
        <span
          style={{
            left: `${box.x * 100}%`,
            top: `${box.y * 100}%`,
            width: `${box.width * 100}%`,
            height: `${box.height * 100}%`,
          }}
        />
      )}
    </button>
  )
}
