import type { Attack } from '@shared/encounter/actions'
import { create } from 'zustand'
import { forgetWithCampaign } from '../state/per-campaign'

export interface Choices extends Partial<Omit<Attack, 'type' | 'cover'>> {
  resistance?: number
  /** By target. */
  covers?: Record<string, number | undefined>
}

/** What the GM has set up in one fight and not yet played. It outlasts a look at another screen, and is not saved. */
export interface Held {
  /** By turn, oldest first: an undo comes back to what was chosen. */
  turns: ReadonlyMap<string, Choices>
  /** By fighter: a shooter is usually as far away as last time, and each target behind the same cover. */
  positions: Record<string, Pick<Choices, 'range' | 'covers'>>
  /** By fighter: an attack that was put off to draw, to reload or to hold. */
  putOff: Record<string, Choices | undefined>
}

const NOTHING: Held = { turns: new Map(), positions: {}, putOff: {} }
const MOST_TURNS = 50

const useFights = create<{ held: ReadonlyMap<string, Held> }>(() => ({ held: new Map() }))
forgetWithCampaign(() => useFights.setState({ held: new Map() }))

export const useHeld = (encounterId: string): Held =>
  useFights(({ held }) => held.get(encounterId) ?? NOTHING)

export const heldIn = (encounterId: string): Held => useFights.getState().held.get(encounterId) ?? NOTHING

export function setHeld(encounterId: string, changes: Partial<Held>): void {
  useFights.setState(({ held }) => ({
    held: new Map(held).set(encounterId, { ...heldIn(encounterId), ...changes }),
  }))
}

/** A new choice in a turn that was undone drops those of the turns after it. */
export function withTurn(turns: Held['turns'], turn: string, choices: Choices): Held['turns'] {
  const at = [...turns.keys()].indexOf(turn)
  const earlier = [...turns].slice(0, at < 0 ? undefined : at)
  return new Map([...earlier.slice(-MOST_TURNS), [turn, choices]])
}

/** A fight that starts afresh uses the same ids for its fighters. */
export const forgetChoices = (encounterId: string): void => setHeld(encounterId, NOTHING)
