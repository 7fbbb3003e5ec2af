import { attackOn } from '@shared/encounter/aim'
import type { Fight } from '@shared/encounter/fight'
import { asIfIn, oddsFrom } from '@shared/encounter/map/foresight'
import { findFighter, labelOf } from '@shared/encounter/roster'
import { percent, successChance } from '@shared/rules/chances'
import { reasonToCancel } from '../offers/resolve-offers'
import { briefOdds } from '../turn/brief-odds'
import type { Aim } from '../turn/use-aim'

/** The attack that is set up, if it were made from this zone. Empty where none is. */
export function zoneOdds(fight: Fight, aim: Aim, zoneId: string): string {
  const [acting, { target }] = [findFighter(fight, fight.actingId), aim]
  if (!acting || !target || !aim.choosing) return ''
  const name = labelOf(fight, target)
  if (fight.order === 'tactical') {
    const there = asIfIn(fight, acting.id, zoneId)
    return reasonToCancel(there, aim) ?? `${briefOdds(there, aim, target)} on ${name}`
  }
  const attack = attackOn(fight, acting, target, aim.chosen)
  const odds = oddsFrom(fight, acting.id, attack, zoneId)
  return odds
    ? `${percent(odds.hit)} hit · ${percent(successChance(odds.wound))} wound on ${name}`
    : `the ${attack.weapon} cannot reach ${name}`
}
