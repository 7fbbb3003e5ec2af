import { useRef, type DOMAttributes, type PointerEvent } from 'react'

/** A hand that moves less than this many pixels has clicked. */
const CLICK_SLACK = 4

const around = (target: unknown, selector: string): HTMLElement | null =>
  target instanceof Element ? target.closest<HTMLElement>(selector) : null

export const zoneIdAt = (target: unknown): string | undefined => around(target, '[data-zone]')?.dataset.zone

export const pieceIdAt = (target: unknown): string | undefined =>
  around(target, '[data-piece]')?.dataset.piece

interface PieceGestures {
  onPoint: (zoneId: string | undefined) => void
  onClick: (pieceId: string) => void
  onDrop: (pieceId: string, zoneId: string) => void
}

/** For the element around a board. The piece follows the pointer by its own style, so that a drag draws nothing again. */
export function usePieceDrag({ onPoint, onClick, onDrop }: PieceGestures): DOMAttributes<HTMLElement> {
  const drag = useRef<{ piece: HTMLElement; left: number; top: number; hasMoved: boolean } | null>(null)
  const zoneUnder = ({ clientX, clientY }: PointerEvent): string | undefined =>
    document
      .elementsFromPoint(clientX, clientY)
      .find((each) => each.matches('[data-zone]'))
      ?.getAttribute('data-zone') ?? undefined
  return {
    onPointerDown({ button, target, currentTarget, pointerId, clientX: left, clientY: top }) {
      const piece = around(target, '[data-piece]')
      if (button !== 0 || !piece) return
      drag.current = { piece, left, top, hasMoved: false }
      currentTarget.setPointerCapture(pointerId)
    },
    onPointerMove(event) {
      const held = drag.current
      onPoint(held ? zoneUnder(event) : zoneIdAt(event.target))
      if (!held) return
      const [right, down] = [event.clientX - held.left, event.clientY - held.top]
      held.hasMoved ||= Math.hypot(right, down) > CLICK_SLACK
      if (held.hasMoved) held.piece.style.setProperty('translate', `${right}px ${down}px`)
    },
    onPointerUp(event) {
      const [pieceId, zoneId] = [pieceIdAt(drag.current?.piece), drag.current && zoneUnder(event)]
      if (pieceId && !drag.current?.hasMoved) onClick(pieceId)
      else if (pieceId && zoneId && zoneId !== zoneIdAt(drag.current?.piece)) onDrop(pieceId, zoneId)
    },
    onLostPointerCapture() {
      drag.current?.piece.style.removeProperty('translate')
      drag.current = null
    },
    onPointerLeave: () => onPoint(undefined),
  }
}
