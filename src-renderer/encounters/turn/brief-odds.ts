import { attackOn } from '@shared/encounter/aim'
import type { Fight, TacticalFight } from '@shared/encounter/fight'
import type { Fighter } from '@shared/encounter/fighter'
import { canStrike } from '@shared/encounter/map/reach'
import { findFighter } from '@shared/encounter/roster'
import type { Smashable } from '@shared/encounter/scenery'
import { strikeOf } from '@shared/encounter/strikes'
import { blowOdds, type BlowOdds } from '@shared/encounter/tactical/odds'
import { currentIntent } from '@shared/encounter/tactical/plans'
import { attackOdds, type AttackOdds } from '@shared/rules/attack-odds'
import { certainly, percent, successChance, testChances } from '@shared/rules/chances'
import { severityOf } from '@shared/rules/harm'
import { conditionOf, isBoon } from '@shared/rules/powers'
import type { Arm } from '@shared/rules/profile'
import { DEGREES, type Test } from '@shared/rules/tests'
import { damageAfter } from '@shared/rules/wreckage'
import type { Aim } from './use-aim'

export function chanceOf(fight: Fight, test: Test): string {
  return percent(successChance(testChances(test, fight.rules)))
}

/** The odds of the tactical attack whose number has come. */
export function slotOdds(fight: TacticalFight, { chosen }: Aim, { id }: Fighter): BlowOdds | undefined {
  const [attacker, target] = [findFighter(fight, fight.actingId), findFighter(fight, id)]
  const [intent, [slot]] = [currentIntent(fight), fight.slots]
  if (!attacker || !target || !intent || !slot) return undefined
  return blowOdds(
    fight,
    { attacker, intent, target },
    certainly(slot.total + (chosen.situation ?? 0)),
    chosen.resistance,
  )
}

/** A few words for a possible target's row. */
export function briefOdds(fight: Fight, aim: Aim, target: Fighter): string {
  const attacker = findFighter(fight, fight.actingId)
  if (!attacker) return ''
  if (fight.order === 'tactical') {
    const odds = slotOdds(fight, aim, target)
    return odds ? `${percent(odds.hit)} hit · ${percent(odds.hurt)} hurt` : ''
  }
  const strike = strikeOf(fight, attacker, target, attackOn(fight, attacker, target, aim.chosen))
  if (!canStrike(fight, attacker, target, strike.arm))
    return strike.arm.weapon.ranged ? 'no shot' : 'out of reach'
  return oddsInBrief(strike.arm, attackOdds(strike))
}

/** A power that gives a condition wounds nobody, and one that helps cannot miss. */
export function oddsInBrief(arm: Arm, { hit, wound }: AttackOdds): string {
  if (isBoon(arm)) return 'no roll'
  if (conditionOf(arm)) return `${percent(hit)} hit`
  return `${percent(hit)} hit · ${percent(successChance(wound))} wound`
}

const AIMS = { intact: 'damage', damaged: 'breach', breached: 'wreck', collapsed: 'wreck' } as const

/** The chance of leaving a structure, a vehicle or a crowd worse than it is. */
export function worseChance({ rules }: Fight, test: Test, target: Smashable): number {
  const chances = testChances(test, rules)
  const damage = 'damage' in target ? target.damage : 'intact'
  const worse = DEGREES.filter((degree) => damageAfter(damage, severityOf(degree, rules)) !== damage)
  return worse.reduce((sum, degree) => sum + chances[degree], 0)
}

export function damageChance(fight: Fight, test: Test, target: Smashable): string {
  return `${percent(worseChance(fight, test, target))} to ${'damage' in target ? AIMS[target.damage] : 'cause casualties'}`
}
