import type { HouseRules, Range } from '../../rules/house-rules'
import { isGiant } from '../../rules/kaiju'
import type { Arm } from '../../rules/profile'
import type { Fight } from '../fight'
import type { Fighter } from '../fighter'
import { coverOf, rangeBetween } from '../positions'
import { findFighter } from '../roster'
import { bordersBetween, zonesNextTo, type Crossing } from './geometry'
import { findZone, type Zone, type ZoneMap } from './state'
// What position allows. With no map, everyone can get at everyone.

/** A fighter, a structure or a crowd. */
export interface Placed {
  id: string
  zoneId: string | null
}

export const crossingOf = (fighter: Fighter, rules: HouseRules): Crossing =>
  isGiant(fighter, rules) ? 'any' : 'way'

function reachesZone(map: ZoneMap, from: string | null, to: string | null, giant: boolean): boolean {
  return bordersBetween(map, from, to, 'any') <= (giant ? 1 : 0)
}

function mayStrikeBack(fight: Fight, fighter: Fighter, { id }: Placed): boolean {
  const giant =
    fight.reaches.some((each) => each.giantId === id && each.targetId === fighter.id) &&
    findFighter(fight, id)
  return !!giant && isGiant(giant, fight.rules)
}

/** For grappling, first aid and a giant's weight. */
export function canTouch({ map, rules }: Fight, fighter: Fighter, target: Placed): boolean {
  return !map || reachesZone(map, fighter.zoneId, target.zoneId, isGiant(fighter, rules))
}

/** For melee, which may also answer a giant's blow from the next zone. */
export function inReach(fight: Fight, fighter: Fighter, target: Placed): boolean {
  return (
    canTouch(fight, fighter, target) ||
    fighter.grappling.includes(target.id) ||
    mayStrikeBack(fight, fighter, target)
  )
}

/** A range that the GM has set gives a shot whatever the map says. */
export function hasShot(fight: Fight, shooter: Fighter, target: Placed): boolean {
  return (
    !fight.map ||
    bordersBetween(fight.map, shooter.zoneId, target.zoneId, 'sight') < Infinity ||
    shooter.grappling.includes(target.id) ||
    rangeBetween(fight, shooter.id, target.id) !== undefined
  )
}

/** Whether this weapon gets to the target without a move. */
export const canStrike = (fight: Fight, fighter: Fighter, target: Placed, { weapon }: Arm): boolean =>
  weapon.ranged ? hasShot(fight, fighter, target) : inReach(fight, fighter, target)

/** House rule: anything that a giant can see, or be touched by, can distract it. */
export const canDistract = (fight: Fight, fighter: Fighter, giant: Fighter): boolean =>
  hasShot(fight, fighter, giant) || inReach(fight, fighter, giant)

/** House rule: whoever a giant strikes from the next zone can strike back until either moves. */
export function noteReach(fight: Fight, giant: Fighter, target: Fighter, { weapon }: Arm): void {
  if (giant.zoneId === target.zoneId || weapon.ranged || !canTouch(fight, giant, target)) return
  if (!mayStrikeBack(fight, target, giant))
    fight.reaches = [...fight.reaches, { giantId: giant.id, targetId: target.id }]
}

/** The GM's own range, else the map's. Undefined is the usual range. */
export function rangeOfShot(fight: Fight, shooter: Fighter, target: Fighter): Range | undefined {
  const { map, rules } = fight
  const ruled = rangeBetween(fight, shooter.id, target.id)
  if (ruled || !map) return ruled
  const borders = bordersBetween(map, shooter.zoneId, target.zoneId, 'sight')
  return (
    [rules.rangeInZone, rules.rangeOverOneBorder, rules.rangeOverTwoBorders][borders] ??
    rules.rangeOverMoreBorders
  )
}

/** The GM's own cover, else that of the target's zone. Taking cover adds to either. */
export function coverFromShot(fight: Fight, shooter: Fighter, target: Fighter): number {
  const ofZone = shooter.zoneId === target.zoneId ? 0 : (findZone(fight.map, target.zoneId)?.cover ?? 0)
  return coverOf(fight, shooter.id, target.id) ?? ofZone
}

/** The zones that a fighter can move to. */
export function movesOf({ map, rules }: Fight, fighter: Fighter): Zone[] {
  return map ? zonesNextTo(map, fighter.zoneId, crossingOf(fighter, rules)) : []
}

/**
 * The first move on the shortest way to where this weapon gets to the target.
 * Undefined where it does so already, and where no way leads there.
 */
export function stepToward(fight: Fight, fighter: Fighter, target: Placed, arm: Arm): Zone | undefined {
  const { map, rules } = fight
  if (!map || canStrike(fight, fighter, target, arm)) return undefined
  const goals = map.zones.filter(({ id }) =>
    arm.weapon.ranged
      ? bordersBetween(map, id, target.zoneId, 'sight') < Infinity
      : reachesZone(map, id, target.zoneId, isGiant(fighter, rules)),
  )
  const movesLeft = (from: string | null): number =>
    Math.min(...goals.map(({ id }) => bordersBetween(map, from, id, crossingOf(fighter, rules))))
  const now = movesLeft(fighter.zoneId)
  return movesOf(fight, fighter).find(({ id }) => movesLeft(id) < now)
}
