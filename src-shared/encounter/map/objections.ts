import type { Arm } from '../../rules/profile'
import { displayName } from '../../rules/sheet'
import type { Fight } from '../fight'
import type { Fighter } from '../fighter'
import { forbidden, impossible, type Refusal } from '../refusal'
import { labelOf, nameOf } from '../roster'
import { canStrike, canTouch, movesOf, type Placed } from './reach'
import { findZone } from './state'

const NO_MAP = impossible('This fight has no map.')

export const outOfReach = (fight: Fight, fighter: Fighter, { id }: Placed): Refusal =>
  forbidden(`${nameOf(fight, id)} is out of ${labelOf(fight, fighter)}’s reach.`)

export const outOfSight = (fight: Fight, fighter: Fighter, { id }: Placed): Refusal =>
  forbidden(`${labelOf(fight, fighter)} has no line of sight to ${nameOf(fight, id)}.`)

export function reachObjection(fight: Fight, fighter: Fighter, target: Placed, arm: Arm): Refusal | null {
  if (canStrike(fight, fighter, target, arm)) return null
  return (arm.weapon.ranged ? outOfSight : outOfReach)(fight, fighter, target)
}

export const touchObjection = (fight: Fight, fighter: Fighter, target: Placed): Refusal | null =>
  canTouch(fight, fighter, target) ? null : outOfReach(fight, fighter, target)

export function moveObjection(fight: Fight, fighter: Fighter, zoneId: string | undefined): Refusal | null {
  if (!fight.map) return NO_MAP
  const [zone, name] = [findZone(fight.map, zoneId), labelOf(fight, fighter)]
  if (!zone) return impossible('That zone is not on the map.')
  if (zone.id === fighter.zoneId) return impossible(`${name} is in ${displayName(zone)} already.`)
  if (fighter.heldBy !== null) return forbidden(`${name} is held, and cannot move.`)
  if (fighter.grappling.length > 0) return forbidden(`${name} must leave grappling range first.`)
  return movesOf(fight, fighter).includes(zone)
    ? null
    : forbidden(`${name} cannot get to ${displayName(zone)} in one move.`)
}

export function takeCoverObjection(fight: Fight, fighter: Fighter): Refusal | null {
  if (!fight.map) return NO_MAP
  return fighter.takingCover ? forbidden(`${labelOf(fight, fighter)} has taken cover already.`) : null
}
