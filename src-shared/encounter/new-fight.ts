import { saveGenerator, seedGenerator } from '../rules/dice'
import type { Fight } from './fight'

type Setting = Pick<Fight, 'order' | 'rules' | 'asks' | 'sides'> & { seed: number }

/** An empty fight before its first round: `add` fills it, and `next-round` starts it. */
export function newFight({ order, rules, asks, sides, seed }: Setting): Fight {
  const common = {
    rules,
    asks,
    byHand: false,
    rollsRest: false,
    generator: saveGenerator(seedGenerator(seed)),
    sides,
    fighters: [],
    structures: [],
    joined: 0,
    copies: [],
    round: 0,
    seconds: 0,
    count: null,
    actingId: null,
    steps: [],
    ranges: [],
    covers: [],
    setUps: [],
    over: false,
  }
  return order === 'tactical'
    ? { ...common, order, stage: 'declare', slots: [] }
    : { ...common, order, interrupted: [] }
}
