import type { Fighter } from '@shared/encounter/fighter'
import type { Hand } from '@shared/rules/dice'
import { sumOf, type Modifier } from '@shared/rules/modifiers'
import type { Party } from '@shared/rules/tests'
import { acceptDice, parseDice, type ImpossibleDice, type TypedDice } from '@shared/rules/typed-dice'
import { useState } from 'react'

/** One side of a roll. */
export interface Thrower {
  party: Party
  name: string
  fighter: Fighter | undefined
  modifiers: Modifier[]
  hand: Hand
}

/** What is in one side's field, and that side's sum when it was typed. */
export interface Entry {
  text: string
  sum: number
}

interface Typing {
  textOf: (thrower: Thrower) => string
  type: (thrower: Thrower, text: string) => void
  /** Null where nothing is typed. */
  diceOf: (thrower: Thrower) => TypedDice | ImpossibleDice | null
  clear: () => void
}

/** `sum` is that side's now. Null where nothing is typed. */
export function readEntry(
  entry: Entry | undefined,
  hand: Hand,
  sum: number,
): TypedDice | ImpossibleDice | null {
  if (!entry?.text.trim()) return null
  const dice = parseDice(entry.text, hand)
  if ('problem' in dice) return dice
  // An old total would swallow the energy or the modifier that came after it.
  if ('total' in dice && sum !== entry.sum)
    return { problem: `The score has gone from ${entry.sum} to ${sum}. Type the total again.` }
  // The engine would refuse them too, but cannot say whose they are.
  const thrown = acceptDice(dice, hand, sum)
  return 'problem' in thrown ? thrown : dice
}

/** The dice that the GM has typed for a waiting roll. */
export function useTypedDice(): Typing {
  const [entries, setEntries] = useState<Partial<Record<Party, Entry>>>({})
  return {
    textOf: ({ party }) => entries[party]?.text ?? '',
    type: ({ party, modifiers }, text) =>
      setEntries({ ...entries, [party]: { text, sum: sumOf(modifiers) } }),
    diceOf: ({ party, hand, modifiers }) => readEntry(entries[party], hand, sumOf(modifiers)),
    clear: () => setEntries({}),
  }
}
