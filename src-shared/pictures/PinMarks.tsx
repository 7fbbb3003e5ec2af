import { createContext, use, type CSSProperties, type ReactNode } from 'react'
import type { ShownPicture } from '../campaign/picture'
import type { ShownPins, Spot } from './pins'
import type { Size } from './region'

/** The pins of the view or the printed page that is being drawn. */
export const PinsOnShow = createContext<ShownPins | undefined>(undefined)

/** Further right than this, a name goes on the left of its pin, so that it stays on the picture. */
const FLIPS_AT = 0.65

export function pinPlacing({ x, y }: Spot, revealed: boolean): { className: string; style: CSSProperties } {
  return {
    className: ['pin', x > FLIPS_AT && 'flipped', revealed && 'revealed'].filter(Boolean).join(' '),
    style: { left: `${x * 100}%`, top: `${y * 100}%` },
  }
}

/** Lies exactly over a picture that is as tall as the positioned parent, and in its middle. */
export function PinLayer({ picture, children }: { picture: Size; children: ReactNode }): ReactNode {
  return (
    <span className="pin-layer">
      <span style={{ aspectRatio: picture.width / picture.height }}>{children}</span>
    </span>
  )
}

/** Pins that only show, for the display and for paper. */
export function PinMarks({ picture }: { picture: ShownPicture }): ReactNode {
  const pins = use(PinsOnShow)?.[picture.file]
  if (!pins) return null
  return (
    <PinLayer picture={picture}>
      {pins.map((pin, index) => (
        <span key={index} {...pinPlacing(pin, pin.revealed)}>
          <span className="pin-mark">{pin.name && <bdi>{pin.name}</bdi>}</span>
        </span>
      ))}
    </PinLayer>
  )
}
