import type { Action, Attack } from '@shared/encounter/actions'
import type { Range } from '@shared/rules/house-rules'
import { create } from 'zustand'

export type Choices = Partial<Omit<Attack, 'type'>> & { resistance?: number }

/** What the GM has set up in one fight and not yet played. It outlasts a look at another screen, and is not saved. */
export interface Held {
  /** The turn that `choices` and `previewed` are for. */
  turn: string
  choices: Choices
  previewed: Action | null
  /** By fighter: a shooter is usually as far away as last time. */
  ranges: Record<string, Range>
  /** By fighter: an attack that was put off to draw, to reload or to hold. */
  putOff: Record<string, Choices | undefined>
}

const NOTHING: Held = { turn: '', choices: {}, previewed: null, ranges: {}, putOff: {} }

const useFights = create<{ held: ReadonlyMap<string, Held> }>(() => ({ held: new Map() }))

export const useHeld = (encounterId: string): Held =>
  useFights(({ held }) => held.get(encounterId) ?? NOTHING)

export function setHeld(encounterId: string, changes: Partial<Held>): void {
  useFights.setState(({ held }) => ({
    held: new Map(held).set(encounterId, { ...(held.get(encounterId) ?? NOTHING), ...changes }),
  }))
}

/** A fight that starts afresh uses the same ids for its fighters. */
export const forgetChoices = (encounterId: string): void => setHeld(encounterId, NOTHING)
