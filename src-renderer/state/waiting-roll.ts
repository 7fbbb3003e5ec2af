let letItStand: (() => void) | null = null

/** For a roll whose dice are down, and whose result waits on Karma. Null once there is none. */
export const holdRoll = (settle: typeof letItStand): void => void (letItStand = settle)

/** Dice that have been seen stand. Call this before time passes, or the characters' state is copied or left. */
export function settleWaitingRoll(): void {
  const settle = letItStand
  letItStand = null
  settle?.()
}
