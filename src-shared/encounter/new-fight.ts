import { saveGenerator, seedGenerator } from '../rules/dice'
import type { Fight } from './fight'
import type { ZoneMap } from './map/state'

type Setting = Pick<Fight, 'order' | 'rules' | 'asks' | 'sides'> & { seed: number; map?: ZoneMap | null }

/** An empty fight before its first round: `add` fills it, and `next-round` starts it. */
export function newFight({ order, rules, asks, sides, seed, map = null }: Setting): Fight {
  const common = {
    rules,
    asks,
    byHand: false,
    rollsRest: false,
    generator: saveGenerator(seedGenerator(seed)),
    sides,
    fighters: [],
    structures: [],
    crowds: [],
    map,
    joined: 0,
    copies: [],
    round: 0,
    seconds: 0,
    count: null,
    actingId: null,
    steps: [],
    ranges: [],
    covers: [],
    reaches: [],
    setUps: [],
    over: false,
  }
  return order === 'tactical'
    ? { ...common, order, stage: 'declare', slots: [] }
    : { ...common, order, interrupted: [] }
}
