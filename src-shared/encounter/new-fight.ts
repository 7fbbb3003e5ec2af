import { saveGenerator, seedGenerator } from '../rules/dice'
import { copyVitals } from '../rules/vitals'
import type { Fight } from './fight'
import type { Fighter } from './fighter'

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

// All copies must have one shape, or V8 compiles the engine again in mid-rehearsal. Neither a spread nor `map` sees
// to that, so the fields are spelt out and the lists come from `Array.from`.

export function copyFighter(fighter: Fighter): Fighter {
  const { turn } = fighter
  return {
    id: fighter.id,
    characterId: fighter.characterId,
    portraitId: fighter.portraitId,
    sheet: fighter.sheet,
    sheetVersion: fighter.sheetVersion,
    copy: fighter.copy,
    renamed: fighter.renamed,
    sideId: fighter.sideId,
    hidden: fighter.hidden,
    alias: fighter.alias,
    presence: fighter.presence,
    arrives: fighter.arrives,
    vitals: copyVitals(fighter.vitals),
    reeling: fighter.reeling,
    stunnedThrough: fighter.stunnedThrough,
    damage: fighter.damage,
    speed: fighter.speed,
    stance: fighter.stance,
    distraction: fighter.distraction,
    defendsWith: fighter.defendsWith,
    grappling: fighter.grappling,
    heldBy: fighter.heldBy,
    stowed: fighter.stowed,
    fired: fighter.fired,
    task: fighter.task,
    lastTargetId: fighter.lastTargetId,
    lastWeapon: fighter.lastWeapon,
    turn: {
      initiative: turn.initiative,
      at: turn.at,
      tiebreak: turn.tiebreak,
      holding: turn.holding,
      held: turn.held,
      owed: turn.owed,
      opening: turn.opening,
      openingDue: turn.openingDue,
    },
    core: { ...fighter.core },
  }
}

/** Copies the little that the engine changes in place. Sheets, rules and all else are replaced whole, so are shared. */
export function copyFight(fight: Fight): Fight {
  const { order, rules, asks, byHand, generator, sides, joined, copies } = fight
  const { round, seconds, count, actingId, stage, slots, over } = fight
  return {
    order,
    rules,
    asks,
    byHand,
    generator,
    sides,
    fighters: Array.from(fight.fighters, copyFighter),
    structures: Array.from(fight.structures, (structure) => ({ ...structure })),
    joined,
    copies,
    round,
    seconds,
    count,
    actingId,
    steps: Array.from(fight.steps, (step) => ({ ...step })),
    interrupted: [...fight.interrupted],
    stage,
    slots,
    over,
  }
}
