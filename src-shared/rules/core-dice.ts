import { certainly, handChances, mapValues, type Distribution } from './chances'
import { diceIn, type Thrown } from './dice'
import type { HouseRules } from './house-rules'
import { AVERAGE_SCORE, type Role } from './sheet'

/** What a die that is not on the table counts. */
export const IDLE_DIE = 3

export function coreDiceFor(role: Role, rules: HouseRules): number {
  return role === 'extra' ? rules.extraCoreDice : rules.namedCoreDice
}

/** House rule: a score's worth as a flat adjustment. */
export function adjustmentFor(score: number, rules: HouseRules): number {
  return Math.round((score - AVERAGE_SCORE) / rules.pointsPerAdjustment) || 0
}

/** One action's part of a total that several simultaneous actions divide. */
export function shareOf(total: number, actions: number, rules: HouseRules): number {
  return (rules.divisionRounds === 'down' ? Math.floor : Math.ceil)(total / actions) || 0
}

/** The sum of the highest `kept` dice. House rule: where only their sum was typed, that share of it, rounded up. */
export function highestDice(thrown: Thrown | null, kept: number): number {
  if (!thrown) return IDLE_DIE * kept
  const dice = diceIn(thrown.hand)
  if (kept >= dice) return thrown.value + IDLE_DIE * (kept - dice)
  if (thrown.faces.length === 0) return Math.ceil((thrown.value * kept) / dice)
  return thrown.faces
    .toSorted((a, b) => b - a)
    .slice(0, kept)
    .reduce((sum, face) => sum + face, 0)
}

function binomial(count: number, chosen: number): number {
  let ways = 1
  for (let index = 1; index <= chosen; index++) ways = (ways * (count - chosen + index)) / index
  return ways
}

/** The exact distribution of `highestDice` for `thrown` d6, by how many dice show each face from the six down. */
export function highestDiceChances(thrown: number, kept: number): Distribution {
  if (thrown === kept) return handChances(thrown)
  const known = new Map<string, Distribution>()
  const below = (face: number, dice: number, wanted: number): Distribution => {
    if (wanted === 0) return certainly(0)
    if (face === 1) return certainly(wanted)
    const key = `${face} ${dice}`
    const remembered = known.get(key)
    if (remembered) return remembered
    const chances = new Map<number, number>()
    for (let showing = 0; showing <= dice; showing++) {
      const weight = binomial(dice, showing) * (1 / face) ** showing * (1 - 1 / face) ** (dice - showing)
      const taken = Math.min(showing, wanted)
      const sums = mapValues(below(face - 1, dice - showing, wanted - taken), (sum) => sum + face * taken)
      for (const [sum, chance] of sums) chances.set(sum, (chances.get(sum) ?? 0) + weight * chance)
    }
    known.set(key, chances)
    return chances
  }
  return below(6, thrown, kept)
}

export function defenceOf(inherent: number, defensiveRoll: number | null, rules: HouseRules): number {
  if (defensiveRoll === null) return inherent
  return rules.defensiveRoll === 'better' ? Math.max(inherent, defensiveRoll) : defensiveRoll
}

export interface Bulk {
  dice: number
  endurance: number
  size: number
  giant: boolean
}

export interface CoreDamage {
  divisor: number
  lost: number
  effect: 'miss' | 'hit' | 'immune' | 'knockout' | 'mortal'
}

/** What an attack that beat the defence by `margin` does. `harms` is false for a mundane attack on a giant. */
export function coreDamage(
  margin: number,
  { dice, endurance, size, giant }: Bulk,
  harms: boolean,
): CoreDamage {
  const divisor = Math.max(1, dice + endurance + size)
  if (margin <= 0) return { divisor, lost: 0, effect: 'miss' }
  if (!harms) return { divisor, lost: 0, effect: 'immune' }
  const lost = Math.min(dice, (giant ? Math.ceil : Math.floor)(margin / divisor))
  if (lost === dice) return { divisor, lost, effect: 'mortal' }
  return { divisor, lost, effect: lost > dice / 2 ? 'knockout' : 'hit' }
}

export function turnsToExhaustion({ dice, endurance }: Bulk, rules: HouseRules): number {
  return rules.exhaustionTurns + dice + endurance
}

export const coreDice = (count: number): string => `${count} Core ${count === 1 ? 'Die' : 'Dice'}`
