import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator'
import { z } from 'zod'
import type { DiceStyle } from './house-rules'

export type Generator = RandomGenerator

export const generatorStateSchema = z.array(z.int32()).length(4)
export type GeneratorState = z.infer<typeof generatorStateSchema>

export function seedGenerator(seed: number): Generator {
  const generator = xoroshiro128plus(seed)
  // Neighbouring seeds give related first draws; a jump separates them.
  generator.jump()
  return generator
}

export const resumeGenerator = (state: GeneratorState): Generator => xoroshiro128plusFromState(state)
export const saveGenerator = (generator: Generator): GeneratorState => generator.getState() as GeneratorState

/** The dice of the run that comes so many later in a rehearsal. A jump is further than any run can roll. */
export function diceAfter(state: GeneratorState, runs: number): GeneratorState {
  const generator = xoroshiro128plusFromState(state)
  for (let left = runs; left > 0; left--) generator.jump()
  return saveGenerator(generator)
}

const DRAWS = 2 ** 30

/** Unbiased, by rejection. In 30 bits the arithmetic stays in small integers, which a rehearsal's million dice need. */
export function rollDie(generator: Generator, sides: number): number {
  for (;;) {
    const draw = generator.next() >>> 2
    const face = draw % sides
    if (draw - face <= DRAWS - sides) return face + 1
  }
}

/** What one side of a test throws: a style's d10s, so many d6 of Core Dice, or nothing. */
export const handSchema = z.union([
  z.enum(['none', 'plus-minus', 'one-die', 'middle']),
  z.int().min(1).max(60),
])
export type Hand = DiceStyle | 'none' | number

const D10_COUNT = { none: 0, 'plus-minus': 2, 'one-die': 1, middle: 3 } as const

export const diceIn = (hand: Hand): number => (typeof hand === 'number' ? hand : D10_COUNT[hand])
export const sidesIn = (hand: Hand): number => (typeof hand === 'number' ? 6 : 10)

export function handName(hand: Hand): string {
  if (typeof hand === 'number') return `${hand}d6`
  return { none: 'no dice', 'plus-minus': 'd10 − d10', 'one-die': 'd10', middle: 'middle of 3d10' }[hand]
}

/** Dice on the table. `faces` is empty where only the total was called out. */
export const thrownSchema = z.object({ hand: handSchema, faces: z.array(z.int()).max(60), value: z.int() })
export type Thrown = z.infer<typeof thrownSchema>

export function readFaces(hand: Hand, faces: number[]): Thrown {
  let value = faces.reduce((sum, face) => sum + face, 0)
  if (hand === 'plus-minus') value -= 2 * (faces[1] ?? 0)
  if (hand === 'middle') value -= Math.min(...faces) + Math.max(...faces)
  return { hand, faces, value }
}

export const NO_DICE = readFaces('none', [])

export function throwHand(generator: Generator, hand: Hand): Thrown {
  if (hand === 'none') return NO_DICE
  if (hand === 'plus-minus') return readFaces(hand, [rollDie(generator, 10), rollDie(generator, 10)])
  const faces: number[] = []
  const sides = sidesIn(hand)
  for (let left = diceIn(hand); left > 0; left--) faces.push(rollDie(generator, sides))
  return readFaces(hand, faces)
}

/** The least and the most that a hand can add to a score. */
export function rangeOf(hand: Hand): [number, number] {
  if (typeof hand === 'number') return [hand, hand * 6]
  if (hand === 'none') return [0, 0]
  return hand === 'plus-minus' ? [-9, 9] : [1, 10]
}
