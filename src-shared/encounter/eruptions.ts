import {
  burnOut,
  cannotErupt,
  changeHeals,
  comeDown,
  ENERGY_NAMES,
  erupt,
  eruptionEnding,
  eruptionTest,
  fuelOf,
  isGiant,
  isSummoner,
  rollsToSteer,
  steer,
  sufferBacklash,
  type Energy,
} from '../rules/kaiju'
import { displayName } from '../rules/sheet'
import { admit } from './admission'
import { inForm, isSummoned } from './appearance'
import type { CommandOf } from './commands'
import type { Fighter } from './fighter'
import { breakOff, separate } from './grappling'
import { touchObjection } from './map/objections'
import { comeDownObjection, stunObjection } from './objections'
import { afflict } from './powers'
import { forbidden, refuse } from './refusal'
import { findCrowd, hostOf, isOut, isThere } from './roster'
import { callForWreck, canCrush, crushTest, findWreckable } from './scenery'
import { callKaiju, sendKaijuBack } from './summoning'
import type { Table } from './table'
import { freeFromTask } from './tasks'

type EruptionTest = 'resist' | 'steer' | 'come-down' | 'talk-down'

function callFor(table: Table, type: EruptionTest, roller: Fighter, kaiju: Fighter = roller): void {
  table.testNext(roller.id, kaiju.id, { type }, eruptionTest(roller, kaiju, table.rules))
}

/** House rule: a change of form ends any grapple between a giant and the small, and first aid. Only a giant is distracted. */
export function leaveOldForm(table: Table, kaiju: Fighter): void {
  if (kaiju.vitals.eruption) kaiju.standsApart = true
  if (isSummoner(kaiju)) return
  kaiju.lastWeapon = null
  table.order.rearm(table.fight, inForm(kaiju, kaiju.vitals.eruption === null), kaiju)
  const giant = isGiant(kaiju, table.rules)
  for (const other of kaiju.grappling.map((id) => table.fighter(id)))
    if (isGiant(other, table.rules) !== giant) separate(table, kaiju, other)
  if (kaiju.task?.type === 'first-aid') freeFromTask(table, kaiju)
  if (!giant) kaiju.distraction = 0
}

function beginEruption(table: Table, kaiju: Fighter): void {
  const { primal } = kaiju.vitals
  // Whether they heal depends on it, and one saved in an earlier release has it unset.
  kaiju.standsApart = true
  const healed = changeHeals(kaiju, table.rules)
  erupt(kaiju, table.rules)
  const surge = kaiju.vitals.primal - primal
  const effects = [surge > 0 && `gains ${surge} Primal`, healed && 'is healed']

  table.fact('erupts', kaiju.id, null, effects.filter(Boolean).join(' and '))
  leaveOldForm(table, kaiju)
  joinSummoner(table, kaiju)
  if (rollsToSteer(kaiju.sheet)) callFor(table, 'steer', kaiju)
}

function joinSummoner(table: Table, summoner: Fighter): void {
  const kaiju = callKaiju(table, summoner)
  if (kaiju) admit(table, kaiju)
}

function endEruption(table: Table, kaiju: Fighter): void {
  if (changeHeals(kaiju, table.rules)) table.fact('burns-out', kaiju.id, null, 'is healed')
  comeDown(kaiju, table.rules)
  leaveOldForm(table, kaiju)
}

function spendEnergy(table: Table, fighter: Fighter, energy: Energy, points: number): void {
  const held = fighter.vitals[energy]
  if (held < points)
    table.object(
      forbidden(`${table.label(fighter)} has ${held} ${ENERGY_NAMES[energy]}, and needs ${points}.`),
    )
  fighter.vitals[energy] = Math.max(0, held - points)
}

/** A kaiju comes down by itself; anyone else talks it down, for a point of Celestial. */
export function beginComingDown(table: Table, roller: Fighter, kaiju: Fighter): void {
  if (roller !== kaiju) roller.vitals.celestial = Math.max(0, roller.vitals.celestial - 1)
  callFor(table, roller === kaiju ? 'come-down' : 'talk-down', roller, kaiju)
}

export function resolveEruptionTest(
  table: Table,
  type: EruptionTest,
  kaiju: Fighter,
  success: boolean,
): void {
  if (type === 'steer') steer(kaiju, success)
  else if (type !== 'resist' && success) endEruption(table, kaiju)
  else if (type === 'resist' && !success && !kaiju.vitals.eruption) beginEruption(table, kaiju)
}

function endIfSpent(table: Table, fighter: Fighter): void {
  const healed = changeHeals(fighter, table.rules)
  if (isSummoned(fighter) || !burnOut(fighter, table.rules)) return
  table.fact('burns-out', fighter.id, null, eruptionEnding(fighter.sheet, healed))
  leaveOldForm(table, fighter)
  if (isOut(fighter)) breakOff(table, fighter)
}

const concernsEruption = (fighter: Fighter): boolean =>
  fighter.vitals.eruption !== null || isSummoned(fighter)

/** Runs once nothing is pending, so that the blow that spent the last point still lands as a giant's. */
export function endSpentEruptions(table: Table): void {
  const { fighters } = table.fight
  if (!fighters.some(concernsEruption)) return
  for (const fighter of fighters) endIfSpent(table, fighter)
  sendKaijuBack(table)
}

/** Also calls up the kaiju of summoners who have joined, or have erupted elsewhere. */
export function settleEruptions(table: Table): void {
  if (!table.fight.fighters.some(concernsEruption)) return
  endSpentEruptions(table)
  for (const fighter of table.fight.fighters) if (fighter.vitals.eruption) joinSummoner(table, fighter)
}

/** What is asked of a summoned kaiju here is done by its summoner. */
function atRest(table: Table, fighterId: string): Fighter {
  table.requireRest()
  return hostOf(table.fight, table.fighter(fighterId))
}

export const kaijuCommands = {
  backlash(table: Table, { fighterId }: CommandOf<'backlash'>): void {
    const fighter = atRest(table, fighterId)
    if (fighter.vitals.down || isSummoned(fighter))
      refuse(`${table.label(fighter)} is past feeling anything.`)
    const roll = sufferBacklash(fighter)
    table.fact('backlash', fighter.id)
    if (roll) callFor(table, roll, fighter)
  },

  resist(table: Table, { fighterId }: CommandOf<'resist'>): void {
    const kaiju = atRest(table, fighterId)
    const reason = isSummoned(kaiju) ? 'Its summoner is gone.' : cannotErupt(kaiju, table.rules)
    if (reason) refuse(reason)
    callFor(table, 'resist', kaiju)
  },

  erupt(table: Table, { fighterId }: CommandOf<'erupt'>): void {
    const kaiju = atRest(table, fighterId)
    const reason = isSummoned(kaiju) ? 'Its summoner is gone.' : cannotErupt(kaiju, table.rules)
    if (reason) refuse(reason)
    table.object(stunObjection(table.fight, kaiju))
    beginEruption(table, kaiju)
  },

  steer(table: Table, { fighterId }: CommandOf<'steer'>): void {
    const kaiju = atRest(table, fighterId)
    if (!kaiju.vitals.eruption) refuse(`${table.label(kaiju)} is not erupted.`)
    callFor(table, 'steer', kaiju)
  },

  'come-down'(table: Table, { fighterId, kaijuId = fighterId }: CommandOf<'come-down'>): void {
    const [roller, kaiju] = [atRest(table, fighterId), table.fighter(kaijuId)]
    table.object(comeDownObjection(table.fight, roller, kaiju))
    beginComingDown(table, roller, kaiju)
  },

  calm(table: Table, { fighterId }: CommandOf<'calm'>): void {
    const fighter = atRest(table, fighterId)
    if (fighter.vitals.primal === 0) refuse(`${table.label(fighter)} has no Primal to burn.`)
    table.object(stunObjection(table.fight, fighter))
    spendEnergy(table, fighter, 'celestial', 1)
    fighter.vitals.primal -= 1
    table.fact('calms', fighter.id)
  },

  power(table: Table, { fighterId, index }: CommandOf<'power'>): void {
    const fighter = table.fighter(fighterId)
    const power = fighter.sheet.powers[index] ?? refuse(`${table.label(fighter)} has no such power.`)
    table.object(stunObjection(table.fight, fighter))
    spendEnergy(table, hostOf(table.fight, fighter), fuelOf(fighter.sheet), power.cost)
    table.fact('power', fighterId, null, displayName(power))
    if (power.effect?.at === 'self') afflict(table, fighter, fighter, power.effect)
  },

  crush(table: Table, { fighterId, targetId }: CommandOf<'crush'>): void {
    table.requireRest()
    const giant = table.fighter(fighterId)
    const target =
      findWreckable(table.fight, targetId) ??
      findCrowd(table.fight, targetId) ??
      refuse('Only a structure, a crowd or a vehicle can be crushed.')
    if (!canCrush(table.fight, giant))
      table.object(forbidden(`${table.label(giant)} is ${isThere(giant) ? 'no giant' : 'not there'}.`))
    table.object(touchObjection(table.fight, giant, target))
    callForWreck(table, fighterId, target, crushTest(table.fight, giant, target))
  },
}
