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
import type { TacticalFight } from '../fight'
import type { TacticalFighter } from '../fighter'
import { canAct, isStanding } from '../roster'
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

/** Exact odds of an attack with these possible `totals`, against the target as they stand now. */
export function blowOdds(
  fight: TacticalFight,
  { attacker, intent, target }: { attacker: TacticalFighter; intent: Intent; target: TacticalFighter },
  totals: Distribution,
  resistance?: number,
): BlowOdds {
  const bulk = bulkOf(target, fight.rules)
  const harms = intentHarms(attacker, intent, target, fight.rules)
  const odds = { hit: 0, hurt: 0, knockout: 0, mortal: 0 }
  const margins = combine(totals, defenceChances(fight, target, resistance), (total, defence) =>
    total < 1 ? 0 : total - defence,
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
