import { ENERGY_NAMES, fuelOf } from '../rules/kaiju'
import { conditionOf, coversZone, giveCondition } from '../rules/powers'
import type { Arm } from '../rules/profile'
import { displayName, type ConditionEffect } from '../rules/sheet'
import { crowdsIn } from './crowds'
import type { Fight, Scenery } from './fight'
import type { Fighter } from './fighter'
import { forbidden, type Refusal } from './refusal'
import { hostOf, isStanding, labelOf } from './roster'
import { callForWreck, smashTest, standingScenery } from './scenery'
import type { Table } from './table'

// Powers that are aimed. To the rest of the engine such a power is a ranged weapon.

/** `alsoPrimal` is spent on the same attack's roll. */
export function costObjection(fight: Fight, user: Fighter, { power }: Arm, alsoPrimal = 0): Refusal | null {
  if (!power) return null
  const [host, fuel] = [hostOf(fight, user), fuelOf(user.sheet)]
  const [held, needed] = [host.vitals[fuel], power.cost + (fuel === 'primal' ? alsoPrimal : 0)]
  return held >= needed
    ? null
    : forbidden(`${labelOf(fight, host)} has ${held} ${ENERGY_NAMES[fuel]}, and needs ${needed}.`)
}

/** The cost is paid whether it hits or not. */
export function payFor(table: Table, user: Fighter, { power, key }: Arm): void {
  if (!power) return
  const [{ vitals }, fuel] = [hostOf(table.fight, user), fuelOf(user.sheet)]
  vitals[fuel] = Math.max(0, vitals[fuel] - power.cost)
  table.fact('power', user.id, null, key)
}

export function afflict(table: Table, user: Fighter, target: Fighter, effect: ConditionEffect): void {
  giveCondition(target.vitals, effect)
  table.fact('afflicts', user.id, target.id, displayName(effect))
}

/** Who else is in the way of a power, but for its user. House rule: with no map, the zone is the target's side. */
export function othersCaught(fight: Fight, user: Fighter, target: Fighter, arm: Arm): Fighter[] {
  if (!coversZone(arm)) return []
  const isNear = ({ zoneId, sideId }: Fighter): boolean =>
    fight.map ? zoneId === target.zoneId : sideId === target.sideId
  return fight.fighters.filter(
    (other) => other !== user && other !== target && isStanding(other) && isNear(other),
  )
}

/** On a map, an attack on a zone tests its crowds, and its structures too if it is epic. */
export function sceneryCaught(fight: Fight, { zoneId }: Fighter, arm: Arm): Scenery[] {
  if (!fight.map || !coversZone(arm) || conditionOf(arm)) return []
  return arm.epic
    ? standingScenery(fight).filter((thing) => thing.zoneId === zoneId)
    : crowdsIn(fight, zoneId)
}

export function blastScenery(table: Table, user: Fighter, target: Fighter, arm: Arm): void {
  const { fight } = table
  for (const thing of sceneryCaught(fight, target, arm).reverse())
    callForWreck(table, user.id, thing, smashTest(fight, user, arm, thing))
}

/** Gives a condition that helps, which needs no roll. */
export function bestow(table: Table, user: Fighter, target: Fighter, arm: Arm): void {
  const effect = conditionOf(arm)
  if (!effect) return
  for (const each of [target, ...othersCaught(table.fight, user, target, arm)])
    afflict(table, user, each, effect)
}
