import { readyCombatant } from '../rules/combatant'
import { currentProfile } from '../rules/kaiju'
import { copyVitals } from '../rules/vitals'
import type { Recruit } from './commands'
import type { Fight } from './fight'
import type { CommonFighter } from './fighter'
import { firstZoneOf } from './map/start-zones'
import { findZone } from './map/state'

type Identity = Pick<CommonFighter, 'id' | 'copy' | 'sheetVersion' | 'summonerId'>

/** A fighter to whom nothing has happened yet. */
export function enlist(
  fight: Fight,
  recruit: Recruit,
  { id, copy, sheetVersion, summonerId }: Identity,
): CommonFighter {
  const { characterId, sideId, sheet, arrives = 'start' } = recruit
  const standsApart = summonerId === null
  const being = { sheet, vitals: copyVitals(recruit.vitals), standsApart }
  const carried = currentProfile(being, fight.rules).arms.filter((arm) => !arm.implicit)

  return {
    ...readyCombatant(id, being),
    characterId,
    portraitId: recruit.portraitId ?? null,
    eruptedAs: recruit.eruptedAs ?? null,
    summonerId,
    standsApart,
    sheetVersion,
    copy,
    renamed: null,
    sideId,
    hidden: recruit.hidden ?? false,
    alias: recruit.alias ?? '',
    presence: arrives === 'start' ? 'present' : 'waiting',
    arrives: typeof arrives === 'number' ? arrives : null,
    damage: 'intact',
    zoneId: findZone(fight.map, recruit.zoneId)?.id ?? firstZoneOf(fight.map, fight.sides, sideId),
    speed: sheet.speed,
    grappling: [],
    stowed: recruit.sheathed ? carried.map((arm) => arm.key) : [],
    fired: [],
    task: null,
    lastTargetId: null,
    lastWeapon: null,
    tiebreak: 0,
  }
}
