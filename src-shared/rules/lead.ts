import type { DegreeChances } from './chances'
import { DEGREES, type Degree } from './tests'

// House rule: a contest is a run of opposed tests, each of which moves the lead.

export const USUAL_GOAL = 5
export const LONGEST_GOAL = 20

/** Towards the acting side. */
export const LEAD_MOVES: Record<Degree, number> = {
  'exceptional-failure': -3,
  'special-failure': -2,
  'basic-failure': -1,
  tie: 0,
  basic: 1,
  special: 2,
  exceptional: 3,
}

/** A chance of winning: so much for certain, and the rest by way of other leads, each with its weight. */
interface Prospect {
  won: number
  via: Map<number, number>
}

function addWeight({ via }: Prospect, lead: number, weight: number): void {
  via.set(lead, (via.get(lead) ?? 0) + weight)
}

function afterOneTest(chances: Readonly<DegreeChances>, lead: number, goal: number): Prospect {
  const prospect: Prospect = { won: 0, via: new Map() }
  for (const degree of DEGREES) {
    const next = lead + LEAD_MOVES[degree]
    if (next >= goal) prospect.won += chances[degree]
    else if (next > -goal) addWeight(prospect, next, chances[degree])
  }
  return prospect
}

/**
 * The exact chance that the acting side is first to lead by `goal`, if every test has these chances.
 * Each lead gives one linear equation, and all but the present one's are eliminated in turn.
 */
export function winChance(chances: Readonly<DegreeChances>, lead: number, goal: number): number {
  if (Math.abs(lead) >= goal) return lead > 0 ? 1 : 0
  const others = Array.from({ length: 2 * goal - 1 }, (_, place) => place - goal + 1).filter(
    (each) => each !== lead,
  )
  const open = new Map([...others, lead].map((each) => [each, afterOneTest(chances, each, goal)]))
  let chance = 0
  for (const [from, { won, via }] of open) {
    open.delete(from)
    const leaves = 1 - (via.get(from) ?? 0)
    via.delete(from)
    chance = won / leaves
    for (const rest of open.values()) {
      const share = (rest.via.get(from) ?? 0) / leaves
      rest.via.delete(from)
      rest.won += share * won
      for (const [next, weight] of via) addWeight(rest, next, share * weight)
    }
  }
  return chance
}
