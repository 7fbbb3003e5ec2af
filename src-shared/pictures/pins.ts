import type { Pin } from '../campaign/pin'
import { recordIndex } from '../campaign/record-index'
import type { CampaignReader, Change } from '../campaign/records'
import { clamp } from '../numbers'
import { picturesInView } from './uses'

export type Spot = Pick<Pin, 'x' | 'y'>

/** All that is needed to draw a pin, and all that the players are given: what it opens may be a secret. */
export type ShownPin = Spot & Pick<Pin, 'name' | 'revealed'>

/** By the picture's file. */
export type ShownPins = Record<string, ShownPin[]>

const findPins = recordIndex<'pin'>(({ file }) => [file])

export const pinsOn = (campaign: CampaignReader, file: string): readonly Pin[] =>
  findPins(campaign, 'pin', file)

/** Four places are finer than a pixel of any screen. */
const share = (value: number): number => Number(clamp(value, 0, 1).toFixed(4))

/** The nearest spot that is on the picture. */
export const spotAt = (x: number, y: number): Spot => ({ x: share(x), y: share(y) })

/** Every reveal of a pin is made here. */
export function revealPinChange(pin: Pin): Change {
  return { put: [{ ...pin, revealed: true }], remove: [] }
}

/** Adds the pins of every picture in a view or a printed page, if it has any. Their names have still to pass the gate. */
export function withPins<T extends object>(
  view: T,
  campaign: CampaignReader,
  reader: 'gm' | 'player',
): T & { pins?: ShownPins } {
  if (campaign.all('pin').length === 0) return view
  const shownOn = (file: string): ShownPin[] =>
    pinsOn(campaign, file)
      .filter((pin) => reader === 'gm' || pin.revealed)
      .map(({ x, y, name, revealed }) => ({ x, y, name, revealed }))
  const pinned = [...picturesInView(view)]
    .map((file) => [file, shownOn(file)] as const)
    .filter(([, pins]) => pins.length > 0)
  return pinned.length > 0 ? { ...view, pins: Object.fromEntries(pinned) } : view
}
