import { isFullPhased, type CountdownFight, type TacticalFight } from '../encounter/fight'
import type { CountdownFighter, Fighter, TacticalFighter } from '../encounter/fighter'
import { isDue } from '../encounter/countdown/count'
import { lagOf } from '../encounter/countdown/phased'
import { strikeOf, stylesFor } from '../encounter/strikes'
import { blowModifiers } from '../encounter/tactical/intents'
import { attackIntent, bulkOf, coreModifiers, diceOf } from '../encounter/tactical/plans'
import type { Attack } from '../encounter/actions'
import { attackOdds, type AttackOdds } from '../rules/attack-odds'
import { combine, handChances } from '../rules/chances'
import { canDefend, type Combatant } from '../rules/combatant'
import { coreDamage } from '../rules/core-dice'
import { canHarm } from '../rules/harm'
import type { HouseRules } from '../rules/house-rules'
import { newWound, woundPenalty } from '../rules/injury'
import { currentProfile } from '../rules/kaiju'
import { sumOf } from '../rules/modifiers'
import { conditionOf } from '../rules/powers'
import type { Arm, Profile } from '../rules/profile'
import { STYLES, type StyleId } from '../rules/styles'
import { toHitTest, type Strike } from '../rules/to-hit'
import { SEVERITIES, type Severity } from '../rules/vitals'
import { unhurt } from './weapon-choice'

// What an attack is worth to a shrewd fighter, as the threat that it takes away. Each answer is remembered, and so
// may depend on nothing but what it is remembered by: otherwise the order of the runs would change their results.
// The weights are estimates, kept because they win mirror matches.

/** The part of a foe's threat that a stun takes away. */
const STUN = { basic: 0.25, special: 0.7 }
/** What a foe's state does to their threat. The stunned can wait, and whoever is still to act can be stopped first. */
const [HELPLESS, REELING, STILL_TO_ACT] = [0.15, 0.8, 1.5]
/** The part of a fighter's threat that each point of penalty leaves. */
const PER_POINT = 0.85
/** Someone harmless must still be beaten in the end. */
const LEAST_THREAT = 0.1
/** The part of a foe's attack that a point of defence takes away. */
const DEFENCE = 0.4
/** A fighter's threat grows with this power of their Core Dice. */
const DICE_POWER = 4

/** Above any speed or wound penalty, so that several numbers make one key. */
const SPAN = 4096

export interface Worth {
  style: StyleId
  worth: number
}

function remembered<K, V>(known: Map<K, V>, key: K, make: () => V): V {
  let value = known.get(key)
  if (value === undefined) known.set(key, (value = make()))
  return value
}

/** The part of the target's threat that an attack takes away, on average. */
function gainOf(
  { hit, kill, stun, wound }: AttackOdds,
  arm: Arm,
  target: Combatant,
  rules: HouseRules,
): number {
  if (hit === 0) return 0
  const condition = conditionOf(arm)
  if (condition) return canDefend(target) ? hit * (1 - PER_POINT ** -condition.modifier) : 0
  const { vitals } = target
  const left = (severity: Severity): number => {
    const after = woundPenalty({ ...vitals, wounds: [...vitals.wounds, newWound(severity)] }, rules)
    return PER_POINT ** (woundPenalty(vitals, rules) - after)
  }
  const wounds = SEVERITIES.reduce((sum, severity) => sum + wound[severity] * (1 - left(severity)), 0)
  const stuns = canDefend(target)
    ? STUN.special * stun.special + (target.reeling ? 0 : STUN.basic * stun.basic)
    : 0
  // Stun and Wound are rolled apart, but both need the hit. A kill is an Exceptional wound that leaves nothing.
  const spared = (taken: number): number => 1 - taken / hit
  return hit * (1 - spared(stun.exceptional + stuns) * spared(wounds + kill * left('exceptional')))
}

function edgeOf(strike: Strike): number {
  const { acting, resisting } = toHitTest(strike)
  return sumOf(acting) - sumOf(resisting)
}

export const attackWith = ({ key }: Arm, { id }: Fighter, style: StyleId = 'standard'): Attack => ({
  type: 'attack',
  targetId: id,
  weapon: key,
  style,
})

function bestStyle(
  fight: CountdownFight,
  fighter: CountdownFighter,
  target: Fighter,
  arm: Arm,
  edge: number,
): Worth {
  const { rules } = fight
  const [attacker, defender, defends] = [unhurt(fighter), unhurt(target), canDefend(target)]
  const plain: Strike = { attacker, defender, arm, how: { style: 'standard' }, rules }
  const situation = edge - edgeOf(plain)
  const replies = currentProfile(defender, rules).arms.map((theirs) =>
    gainOf(
      attackOdds({ ...plain, attacker: defender, defender: attacker, arm: theirs }),
      theirs,
      attacker,
      rules,
    ),
  )
  const vigour = PER_POINT ** -woundPenalty(target.vitals, rules)
  const reply = vigour * Math.max(...replies)
  const threat =
    (isDue(target) ? STILL_TO_ACT : 1) *
    (reply + vigour * LEAST_THREAT) *
    (defends ? (target.reeling ? REELING : 1) : HELPLESS)
  let best: Worth = { style: 'standard', worth: 0 }
  for (const style of stylesFor(fight, arm)) {
    const odds = attackOdds({ ...plain, how: { style, situation } })
    const gain = gainOf(odds, arm, target, rules)
    const risk = reply * ((defends ? odds.counter : 0) - DEFENCE * STYLES[style].defence)
    // However risky, an attack that can harm is better than none.
    const net = gain > 0 ? threat * Math.max(gain - risk, gain / 10) : 0
    const worth = isFullPhased(fight) ? net / lagOf(fight, fighter, attackWith(arm, target, style)) : net
    if (worth > best.worth) best = { style, worth }
  }
  return best
}

export class AttackWorth {
  private readonly strikes = new Map<Arm, Map<Profile, Map<number, Worth>>>()
  private readonly blows = new Map<string, Worth>()

  /** In the standard and the phased order: the best style, with wounds, range and cover as they are now. */
  ofStrike(fight: CountdownFight, fighter: CountdownFighter, target: Fighter, arm: Arm): Worth {
    const edge = edgeOf(strikeOf(fight, fighter, target, attackWith(arm, target)))
    const byTarget = remembered(this.strikes, arm, () => new Map<Profile, Map<number, Worth>>())
    const known = remembered(byTarget, currentProfile(target, fight.rules), () => new Map<number, Worth>())
    const state = canDefend(target) ? 2 * Number(target.reeling) + Number(isDue(target)) : 4
    const key = ((edge * SPAN + fighter.speed) * SPAN - woundPenalty(target.vitals, fight.rules)) * 5 + state
    return remembered(known, key, () => bestStyle(fight, fighter, target, arm, edge))
  }

  /** In the tactical order, where nobody knows yet what the target will declare. */
  ofBlow(fight: TacticalFight, fighter: TacticalFighter, target: TacticalFighter, arm: Arm): Worth {
    const { rules } = fight
    const intent = attackIntent(arm, target.id, rules)
    const bonus =
      sumOf(coreModifiers(fighter, intent.adjustment, 'actions')) +
      sumOf(blowModifiers(fight, fighter, intent, target))
    const [dice, bulk, harms] = [diceOf(fighter), bulkOf(target, rules), canHarm(arm, target, rules)]
    const hindrance = conditionOf(arm)?.modifier
    const key = [dice, bonus, bulk.dice, bulk.endurance, bulk.size, bulk.giant, harms, hindrance].join()
    return remembered(this.blows, key, () => {
      const rated: Worth = { style: 'standard', worth: 0 }
      const margins = combine(
        handChances(dice),
        handChances(diceOf(target)),
        (own, theirs) => own + bonus - theirs,
      )
      for (const [margin, chance] of margins) {
        const { effect, lost } = coreDamage(margin, bulk, harms)
        const isOut = hindrance === undefined && (effect === 'knockout' || effect === 'mortal')
        const left =
          hindrance === undefined ? (1 - lost / diceOf(target)) ** DICE_POWER : PER_POINT ** -hindrance
        if (margin > 0) rated.worth += chance * diceOf(target) ** DICE_POWER * (isOut ? 1 : 1 - left)
      }
      return rated
    })
  }
}
