import {
  certainly,
  chanceThat,
  combine,
  handChances,
  mapValues,
  type Distribution,
} from '../../rules/chances'
import { coreDamage, defenceOf, highestDiceChances, shareOf } from '../../rules/core-dice'
import { sumOf } from '../../rules/modifiers'
import { isBoon } from '../../rules/powers'
import type { TacticalFight } from '../fight'
import type { TacticalFighter } from '../fighter'
import { asIf, asIfIn } from '../map/foresight'
import { canStrike } from '../map/reach'
import { canAct, findFighter, isStanding } from '../roster'
import { armOf, blowModifiers, intentObjection, isMove, isNeedlessMove } from './intents'
import {
  bulkOf,
  callsForRoll,
  coreModifiers,
  defensiveRollOf,
  diceOf,
  gutCheckModifiers,
  inherentDefence,
  intentHarms,
  owesDefenceDice,
  passesGutCheck,
} from './plans'
import type { Intent, Plan } from './state'

export interface BlowOdds {
  hit: number
  /** Takes at least one die. */
  hurt: number
  knockout: number
  mortal: number
}

function inherentChances({ stage, rules }: TacticalFight, target: TacticalFighter): Distribution {
  const { roll, plan, dice } = target.core
  if (roll || !isStanding(target)) return certainly(inherentDefence(target))
  const willRoll = stage === 'declare' && canAct(target) && plan && callsForRoll(plan)
  if (willRoll) return highestDiceChances(diceOf(target) + plan.bonusDice, dice)
  return owesDefenceDice(target, rules)
    ? highestDiceChances(diceOf(target), dice)
    : certainly(inherentDefence(target))
}

function defenceChances(fight: TacticalFight, target: TacticalFighter, resistance?: number): Distribution {
  const inherent = inherentChances(fight, target)
  const roll = defensiveRollOf(target, resistance)
  if (!roll) return inherent
  const totals = mapValues(handChances(roll.dice), (sum) =>
    shareOf(sum + sumOf(roll.modifiers), roll.shares, fight.rules),
  )
  return combine(inherent, totals, (own, rolled) => defenceOf(own, rolled, fight.rules))
}

/** The totals that a declared action can roll. Those under 1 come to nothing. */
export function intentChances(
  { rules }: TacticalFight,
  fighter: TacticalFighter,
  plan: Plan,
  intent: Intent,
): Distribution {
  const bonus = sumOf(coreModifiers(fighter, intent.adjustment, 'actions'))
  return mapValues(handChances(diceOf(fighter) + plan.bonusDice), (sum) =>
    shareOf(sum + bonus, plan.intents.length, rules),
  )
}

/** The fight as it will be once this fighter's declared moves are made. */
function afterMoves(fight: TacticalFight, { id, core }: TacticalFighter): TacticalFight {
  return (core.plan?.intents ?? []).filter(isMove).reduce((before, intent) => {
    const fighter = findFighter(before, id)
    if (!fighter || intentObjection(before, fighter, intent) || isNeedlessMove(before, fighter, intent))
      return before
    return intent.zoneId ? asIfIn(before, id, intent.zoneId) : asIf(before, id, { takingCover: true })
  }, fight)
}

interface Blow {
  attacker: TacticalFighter
  intent: Intent
  target: TacticalFighter
}

/** What position and distraction will add to the total; null where the attack cannot get to its target. */
function blowBonus(fight: TacticalFight, blow: Blow): number | null {
  const then =
    fight.map && fight.stage === 'declare' ? [blow.attacker, blow.target].reduce(afterMoves, fight) : fight
  const [attacker, target] = [findFighter(then, blow.attacker.id), findFighter(then, blow.target.id)]
  if (!attacker || !target || !canStrike(then, attacker, target, armOf(attacker, blow.intent, fight.rules)))
    return null
  return sumOf(blowModifiers(then, attacker, blow.intent, target))
}

/**
 * Exact odds of an attack with these possible `totals`, against the target as they stand now, or while all declare as
 * both will stand after their moves. For the odds from another zone, give it `asIfIn(fight, …)`.
 */
export function blowOdds(
  fight: TacticalFight,
  blow: Blow,
  totals: Distribution,
  resistance?: number,
): BlowOdds {
  const { attacker, intent, target } = blow
  const bulk = bulkOf(target, fight.rules)
  const harms = intentHarms(attacker, intent, target, fight.rules)
  const odds = { hit: 0, hurt: 0, knockout: 0, mortal: 0 }
  const bonus = blowBonus(fight, blow)
  if (bonus === null) return odds
  if (isBoon(armOf(attacker, intent, fight.rules)))
    return { ...odds, hit: chanceThat(totals, (total) => total >= 1) }
  const margins = combine(totals, defenceChances(fight, target, resistance), (total, defence) =>
    total < 1 ? 0 : total + bonus - defence,
  )
  for (const [margin, chance] of margins) {
    const { effect, lost } = coreDamage(margin, bulk, harms)
    if (effect !== 'miss') odds.hit += chance
    if (lost > 0) odds.hurt += chance
    if (effect === 'knockout' || effect === 'mortal') odds[effect] += chance
  }
  return odds
}

export function gutCheckChance(
  { rules }: TacticalFight,
  fighter: TacticalFighter,
  difficulty: number,
): number {
  const bonus = sumOf(gutCheckModifiers(fighter, rules))
  return chanceThat(handChances(diceOf(fighter)), (sum) => passesGutCheck(sum + bonus, difficulty))
}
