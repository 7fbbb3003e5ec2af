import type { Pin } from '@shared/campaign/pin'
import { revealPinChange, type Spot } from '@shared/pictures/pins'
import { commit } from '../state/commit'

export const pinMention = ({ name }: Pin): string => (name ? `the pin ${name}` : 'a pin')

export function toggleRevealed(pin: Pin): void {
  if (pin.revealed) commit(`hide ${pinMention(pin)}`, { put: [{ ...pin, revealed: false }] })
  else commit(`reveal ${pinMention(pin)}`, revealPinChange(pin))
}

/** A run of nudges is one Undo step. */
export function movePin(pin: Pin, to: Spot, by: 'drag' | 'nudge'): void {
  if (to.x === pin.x && to.y === pin.y) return
  const merge = by === 'nudge' ? `${pin.id}-nudge` : undefined
  commit(`move ${pinMention(pin)}`, { put: [{ ...pin, ...to }] }, { merge })
}

export const removePin = (pin: Pin): void => void commit(`remove ${pinMention(pin)}`, { remove: [pin.id] })
