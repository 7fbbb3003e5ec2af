import { create } from 'zustand'

/** A roll whose dice are down, and whose result waits on Karma before it changes the campaign. */
export interface WaitingRoll {
  /** The serial of the last gesture before it. */
  after: number | undefined
  /** By the computer's clock, as serials are. */
  at: number
  letStand: () => void
  takeBack: () => void
}

export const waitingRoll = create<WaitingRoll | null>(() => null)

export const holdRoll = (roll: WaitingRoll | null): void => waitingRoll.setState(roll, true)

/** Dice that have been seen stand. Call this before time passes, or the characters' state is copied or left. */
export function settleWaitingRoll(): void {
  const roll = waitingRoll.getState()
  holdRoll(null)
  roll?.letStand()
}
