import { displayName } from '../../rules/sheet'
import type { CommandOf } from '../commands'
import type { FightEvent } from '../events'
import type { Fight } from '../fight'
import type { Fighter } from '../fighter'
import { leaveGrapples } from '../grappling'
import { forgetPosition } from '../positions'
import { refuse } from '../refusal'
import { restateRolls } from '../restating'
import { findFighter, findScenery, isDecided } from '../roster'
import type { Table } from '../table'
import { freeFromTask } from '../tasks'
import { bordersBetween } from './geometry'
import { canTouch, crossingOf, type Placed } from './reach'
import { firstZoneOf, sceneryZoneOf } from './start-zones'
import { findZone, type Zone } from './state'

/** Ends all that held only where the fighter stood. */
function relocate(table: Table, fighter: Fighter, zoneId: string | null): void {
  const { fight } = table
  leaveGrapples(table, fighter)
  forgetPosition(fight, fighter.id)
  fighter.zoneId = zoneId
  fighter.takingCover = false
  for (const healer of fight.fighters) {
    const patient = healer.task?.type === 'first-aid' && findFighter(fight, healer.task.patientId)
    if (patient && !canTouch(fight, healer, patient)) freeFromTask(table, healer)
  }
  restateRolls(table, fighter.id)
}

const moveEvent = (by: string, zone: Zone, ruled: boolean): FightEvent => ({
  type: 'move',
  by,
  zoneId: zone.id,
  zone: displayName(zone),
  ruled,
})

export function move(table: Table, fighter: Fighter, zoneId: string | null | undefined): void {
  const zone = findZone(table.fight.map, zoneId)
  if (!zone) return
  table.events.push(moveEvent(fighter.id, zone, false))
  relocate(table, fighter, zone.id)
}

export function takeCover(table: Table, fighter: Fighter): void {
  fighter.takingCover = true
  table.fact('takes-cover', fighter.id)
}

/** House rule: once the fight is decided, first aid's minute includes the walk to the patient. */
export function canWalkTo(fight: Fight, healer: Fighter, patient: Fighter): boolean {
  const { map, rules } = fight
  return (
    !!map &&
    isDecided(fight) &&
    bordersBetween(map, healer.zoneId, patient.zoneId, crossingOf(healer, rules)) < Infinity
  )
}

function placeScenery(fight: Fight, zoneOf: (thing: Placed) => string | null): void {
  fight.structures = fight.structures.map((each) => ({ ...each, zoneId: zoneOf(each) }))
  fight.crowds = fight.crowds.map((each) => ({ ...each, zoneId: zoneOf(each) }))
}

export const mapCommands = {
  put(table: Table, { id, zoneId }: CommandOf<'put'>): void {
    const { fight } = table
    const zone = findZone(fight.map, zoneId) ?? refuse('That zone is not on the map.')
    const placed = findScenery(fight, id) ?? table.fighter(id)
    if (placed.zoneId === zoneId) return
    table.events.push(moveEvent(id, zone, true))
    if ('sheet' in placed) relocate(table, placed, zoneId)
    else placeScenery(fight, (thing) => (thing.id === id ? zoneId : thing.zoneId))
  },

  'set-map'(table: Table, { map }: CommandOf<'set-map'>): void {
    const { fight } = table
    fight.map = map
    placeScenery(fight, ({ zoneId }) => sceneryZoneOf(map, zoneId))
    const displaced = fight.fighters.flatMap((fighter) => {
      const zoneId = findZone(map, fighter.zoneId)?.id ?? firstZoneOf(map, fight.sides, fighter.sideId)
      return zoneId === fighter.zoneId ? [] : { fighter, zoneId }
    })
    // All stand on the new map before any is asked whom they can still reach.
    for (const { fighter, zoneId } of displaced) fighter.zoneId = zoneId
    for (const { fighter, zoneId } of displaced) relocate(table, fighter, zoneId)
    for (const { id } of fight.fighters) restateRolls(table, id)
  },
}
