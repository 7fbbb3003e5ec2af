import { copyVitals } from '../rules/vitals'
import type { Fight } from './fight'
import type { CommonFighter, CountdownFighter, TacticalFighter } from './fighter'

// All copies must have one shape, or V8 compiles the engine again in mid-rehearsal. Neither a spread nor `map` sees
// to that, so the fields are spelt out and the lists come from `Array.from`.

function copyCommon(fighter: CommonFighter): CommonFighter {
  return {
    id: fighter.id,
    characterId: fighter.characterId,
    portraitId: fighter.portraitId,
    eruptedAs: fighter.eruptedAs,
    summonerId: fighter.summonerId,
    standsApart: fighter.standsApart,
    sheet: fighter.sheet,
    sheetVersion: fighter.sheetVersion,
    copy: fighter.copy,
    renamed: fighter.renamed,
    sideId: fighter.sideId,
    hidden: fighter.hidden,
    alias: fighter.alias,
    presence: fighter.presence,
    arrives: fighter.arrives,
    zoneId: fighter.zoneId,
    takingCover: fighter.takingCover,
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
    tiebreak: fighter.tiebreak,
  }
}

function copyCountdownFighter(fighter: CountdownFighter): CountdownFighter {
  const { initiative, at, holding, cameFromHold, hasMoved, owed, opening, openingDue } = fighter.turn
  return Object.assign(copyCommon(fighter), {
    turn: { initiative, at, holding, cameFromHold, hasMoved, owed, opening, openingDue },
  })
}

const copyTacticalFighter = (fighter: TacticalFighter): TacticalFighter =>
  Object.assign(copyCommon(fighter), { core: { ...fighter.core } })

/** Copies the little that the engine changes in place. Sheets, rules and all else are replaced whole, so are shared. */
export function copyFight(fight: Fight): Fight {
  const { rules, asks, byHand, rollsRest, generator, sides, crowds, map, joined, copies } = fight
  const { round, seconds, count, actingId, ranges, covers, reaches, setUps, over } = fight
  const common = {
    rules,
    asks,
    byHand,
    rollsRest,
    generator,
    sides,
    structures: Array.from(fight.structures, (structure) => ({ ...structure })),
    crowds,
    map,
    joined,
    copies,
    round,
    seconds,
    count,
    actingId,
    steps: Array.from(fight.steps, (step) => ({ ...step })),
    ranges,
    covers,
    reaches,
    setUps,
    over,
  }
  if (fight.order === 'tactical') {
    const { order, stage, slots } = fight
    return Object.assign(common, {
      order,
      stage,
      slots,
      fighters: Array.from(fight.fighters, copyTacticalFighter),
    })
  }
  return Object.assign(common, {
    order: fight.order,
    interrupted: [...fight.interrupted],
    fighters: Array.from(fight.fighters, copyCountdownFighter),
  })
}
