import { diceIn, readFaces, type Hand } from './dice'
import type { HouseRules } from './house-rules'
import { sumOf } from './modifiers'
import { degreeOf, DEGREES, handOf, type Degree, type Party, type Test } from './tests'

/** The exact chance of each value. */
export type Distribution = ReadonlyMap<number, number>

export const certainly = (value: number): Distribution => new Map([[value, 1]])

function evenly(values: readonly number[]): Distribution {
  const chances = new Map<number, number>()
  for (const value of values) chances.set(value, (chances.get(value) ?? 0) + 1 / values.length)
  return chances
}

/** The distribution of `join(a, b)` for independent `a` and `b`. */
export function combine(
  one: Distribution,
  other: Distribution,
  join: (a: number, b: number) => number,
): Distribution {
  const chances = new Map<number, number>()
  for (const [a, p] of one) {
    for (const [b, q] of other) chances.set(join(a, b), (chances.get(join(a, b)) ?? 0) + p * q)
  }
  return chances
}

export function mapValues(chances: Distribution, change: (value: number) => number): Distribution {
  return combine(chances, certainly(0), change)
}

export function chanceThat(chances: Distribution, holds: (value: number) => boolean): number {
  let sum = 0
  for (const [value, chance] of chances) if (holds(value)) sum += chance
  return sum
}

const facesOf = (sides: number): number[] => Array.from({ length: sides }, (_, index) => index + 1)

function countHand(hand: Hand): Distribution {
  if (typeof hand === 'number') {
    const others = hand > 1 ? handChances(hand - 1) : certainly(0)
    return combine(others, evenly(facesOf(6)), (sum, face) => sum + face)
  }
  let throws: number[][] = [[]]
  for (let die = 0; die < diceIn(hand); die++) {
    throws = throws.flatMap((faces) => facesOf(10).map((face) => [...faces, face]))
  }
  return evenly(throws.map((faces) => readFaces(hand, faces).value))
}

const counted = new Map<Hand, Distribution>()

/** What a hand adds to a score, counted over every way that it can fall. */
export function handChances(hand: Hand): Distribution {
  const chances = counted.get(hand) ?? countHand(hand)
  counted.set(hand, chances)
  return chances
}

export type DegreeChances = Record<Degree, number>

export const noChances = (): DegreeChances =>
  Object.fromEntries(DEGREES.map((degree) => [degree, 0])) as DegreeChances

function countDegrees(
  edge: number,
  hands: [acting: Hand, resisting: Hand],
  rules: HouseRules,
): DegreeChances {
  const chances = noChances()
  for (const [acting, p] of handChances(hands[0])) {
    for (const [resisting, q] of handChances(hands[1]))
      chances[degreeOf(edge + acting - resisting, rules)] += p * q
  }
  return chances
}

/** A screen of odds asks about the same few edges hundreds of times. */
const countedEdges = new WeakMap<HouseRules, Record<Party, Map<number, DegreeChances>>>()

export function testChances(test: Test, rules: HouseRules): Readonly<DegreeChances> {
  const edge = sumOf(test.acting) - sumOf(test.resisting)
  let byRoller = countedEdges.get(rules)
  if (!byRoller) countedEdges.set(rules, (byRoller = { acting: new Map(), resisting: new Map() }))
  let chances = byRoller[test.roller].get(edge)
  if (!chances) {
    chances = countDegrees(edge, [handOf(test, 'acting', rules), handOf(test, 'resisting', rules)], rules)
    byRoller[test.roller].set(edge, chances)
  }
  return chances
}

export function successChance(chances: Pick<DegreeChances, 'basic' | 'special' | 'exceptional'>): number {
  return chances.basic + chances.special + chances.exceptional
}

/** Whole per cent, but never 0% for what can happen nor 100% for what can fail. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100)
  if (rounded === 0 && chance > 1e-12) return '<1%'
  if (rounded === 100 && chance < 1 - 1e-12) return '>99%'
  return `${rounded}%`
}
