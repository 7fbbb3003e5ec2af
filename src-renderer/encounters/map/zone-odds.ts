import { attackOn } from '@shared/encounter/aim'
import type { Fight } from '@shared/encounter/fight'
import { asIfIn, oddsFrom } from '@shared/encounter/map/foresight'
import { othersCaught } from '@shared/encounter/powers'
import { findFighter, labelOf } from '@shared/encounter/roster'
import { strikeOf } from '@shared/encounter/strikes'
import { reasonToCancel } from '../offers/resolve-offers'
import { briefOdds, oddsInBrief } from '../turn/brief-odds'
import type { Aim } from '../turn/use-aim'

/** The attack or the power that is set up, if it were made from this zone. Empty where none is. */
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
  if (!odds) return `the ${attack.weapon} cannot reach ${name}`
  const { arm } = strikeOf(fight, acting, target, attack)
  const others = othersCaught(fight, acting, target, arm).length
  return `${oddsInBrief(arm, odds)} on ${name}${others > 0 ? `, with ${others} more in the way` : ''}`
}
