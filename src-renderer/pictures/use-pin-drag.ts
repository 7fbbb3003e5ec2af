import { spotAt, type Spot } from '@shared/pictures/pins'
import { useRef, useState, type DOMAttributes, type MouseEvent } from 'react'

/** A hand that moves less than this many pixels has clicked. */
const CLICK_SLACK = 4

interface PinDrag {
  /** Where the pin is to be drawn now. */
  spot: Spot
  handlers: DOMAttributes<HTMLElement>
}

/** For a pin's button, within a `PinLayer`. The click that ends a drag does not reach its `onClick`. */
export function usePinDrag(from: Spot, onDrop: (to: Spot) => void): PinDrag {
  const pressed = useRef<{ left: number; top: number; hasMoved: boolean } | null>(null)
  const [dragged, setDragged] = useState<Spot | null>(null)
  const spotUnder = ({ clientX, clientY, currentTarget }: MouseEvent<HTMLElement>): Spot | null => {
    const [start, box] = [pressed.current, currentTarget.closest('.pin-layer > *')?.getBoundingClientRect()]
    if (!start || !box) return null
    const [right, down] = [clientX - start.left, clientY - start.top]
    start.hasMoved ||= Math.hypot(right, down) > CLICK_SLACK
    return start.hasMoved ? spotAt(from.x + right / box.width, from.y + down / box.height) : null
  }
  return {
    spot: dragged ?? from,
    handlers: {
      onPointerDown({ button, clientX, clientY, currentTarget, pointerId }) {
        if (button !== 0) return
        pressed.current = { left: clientX, top: clientY, hasMoved: false }
        currentTarget.setPointerCapture(pointerId)
      },
      onPointerMove(event) {
        if (event.currentTarget.hasPointerCapture(event.pointerId)) setDragged(spotUnder(event))
      },
      onPointerUp(event) {
        const to = event.currentTarget.hasPointerCapture(event.pointerId) && spotUnder(event)
        if (to) onDrop(to)
      },
      onLostPointerCapture: () => setDragged(null),
      onClickCapture(event) {
        if (event.detail > 0 && pressed.current?.hasMoved) event.stopPropagation()
      },
    },
  }
}
