import { saveGenerator, seedGenerator } from '../rules/dice'
import { copyVitals } from '../rules/vitals'
import type { Fight } from './fight'

type Setting = Pick<Fight, 'order' | 'rules' | 'asks' | 'sides'> & { seed: number }

/** An empty fight before its first round: `add` fills it, and `next-round` starts it. */
export function newFight({ order, rules, asks, sides, seed }: Setting): Fight {
  return {
    order,
    rules,
    asks,
    byHand: false,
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
    interrupted: [],
    stage: 'declare',
    slots: [],
    over: false,
  }
}

/** Copies the little that the engine changes in place. Sheets, rules and all else are replaced whole, so are shared. */
export function copyFight(fight: Fight): Fight {
  return {
    ...fight,
    fighters: fight.fighters.map((fighter) => ({
      ...fighter,
      vitals: copyVitals(fighter.vitals),
      turn: { ...fighter.turn },
      core: { ...fighter.core },
    })),
    structures: fight.structures.map((structure) => ({ ...structure })),
    steps: fight.steps.map((step) => ({ ...step })),
    interrupted: [...fight.interrupted],
  }
}
