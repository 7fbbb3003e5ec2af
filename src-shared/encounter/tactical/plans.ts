import { LIMITS } from '../../limits'
import { clamp } from '../../numbers'
import { findArm, guardOf } from '../../rules/combatant'
import { adjustmentFor, highestDice, shareOf, turnsToExhaustion, type Bulk } from '../../rules/core-dice'
import { canHarm } from '../../rules/harm'
import type { HouseRules } from '../../rules/house-rules'
import { withConditions } from '../../rules/injury'
import { currentProfile, isGiant } from '../../rules/kaiju'
import { modifier, type Modifier } from '../../rules/modifiers'
import { isBoon } from '../../rules/powers'
import type { Arm } from '../../rules/profile'
import type { Roll } from '../../rules/tests'
import { areFoes, isNeutral } from '../alliances'
import type { TacticalFight } from '../fight'
import type { Fighter, TacticalFighter } from '../fighter'
import { canDistract } from '../map/reach'
import { findFighter, isStanding, likelyTarget, takesTurns } from '../roster'
import { standingScenery } from '../scenery'
import { likelyArm } from '../strikes'
import { armOf, distractIntent, isApproach, isMove, isRolled, orReload, withApproach } from './intents'
import type { Intent, Plan } from './state'

// Declarations in the Tactical Order of Actions, and the figures that they are rolled with.

export function attackIntent(arm: Arm, targetId: string | null, rules: HouseRules): Intent {
  return { kind: 'attack', text: '', targetId, weapon: arm.key, adjustment: adjustmentFor(arm.score, rules) }
}

export function defendIntent(fighter: TacticalFighter, rules: HouseRules): Intent {
  const adjustment = adjustmentFor(guardOf(fighter, false, rules).score, rules)
  return { kind: 'defend', text: '', targetId: null, weapon: null, adjustment }
}

/** An adjustment moves by as much as the sheet's does, so that what the GM added to it stays. */
function movedWith(intent: Intent, from: Intent, to: Intent): Intent {
  const adjustment = intent.adjustment + to.adjustment - from.adjustment
  return {
    ...intent,
    weapon: to.weapon,
    adjustment: clamp(adjustment, -LIMITS.score, LIMITS.score),
  }
}

/** Whether a declared action still makes sense in the turn after. A reload stands for the attack that it was for. */
function carriesOver(fight: TacticalFight, intent: Intent, { intents }: Plan): boolean {
  const { kind, targetId } = intent
  if (kind === 'reload') return intents.every((other) => other.kind !== 'attack')
  if (kind === 'smash') return standingScenery(fight).some(({ id }) => id === targetId)
  if (kind !== 'distract') return !isMove(intent)
  const giant = findFighter(fight, targetId)
  return !!giant && isStanding(giant) && isGiant(giant, fight.rules)
}

/** The likeliest attack, or a distraction where the target is a giant that it cannot harm. */
function likelyIntent(fight: TacticalFight, fighter: TacticalFighter, target: Fighter): Intent {
  const { rules } = fight
  const arm = likelyArm(fight, fighter, target)
  return isGiant(target, rules) && !canHarm(arm, target, rules) && canDistract(fight, fighter, target)
    ? distractIntent(target.id, 1)
    : orReload(fighter, attackIntent(arm, target.id, rules), rules)
}

/** One of last turn's actions for this turn, or with null a first attack. Null where there is nobody to attack. */
function refreshed(fight: TacticalFight, fighter: TacticalFighter, intent: Intent | null): Intent | null {
  if (intent && intent.kind !== 'attack' && intent.kind !== 'reload') return intent
  const { rules } = fight
  const last = findFighter(fight, intent?.targetId ?? null)
  const wasHelped = !!intent && isBoon(armOf(fighter, intent, rules))
  const target =
    last && isStanding(last) && !isNeutral(fight, last) && !wasHelped ? last : likelyTarget(fight, fighter)
  if (!target) return null
  // A power costs energy, so it is not declared again by itself.
  if (!intent || findArm(fighter, intent.weapon ?? '', rules)?.power !== null)
    return likelyIntent(fight, fighter, target)
  const isUnchanged = intent.kind === 'attack' && target === last
  return orReload(fighter, isUnchanged ? intent : { ...intent, kind: 'attack', targetId: target.id }, rules)
}

/**
 * Last turn's declaration, turned on someone else where its target is out; at first, a plain attack.
 * An attack that needs a reload or a move gets one.
 */
export function defaultPlan(fight: TacticalFight, fighter: TacticalFighter): Plan {
  const { plan } = fighter.core
  const kept = plan?.intents.filter((intent) => carriesOver(fight, intent, plan))
  const intents: Intent[] = []
  for (const last of kept?.length ? kept : [null]) {
    const intent = refreshed(fight, fighter, last)
    if (intent) intents.push(intent)
  }
  return {
    intents: withApproach(fight, fighter, intents),
    bonusDice: plan?.bonusDice ?? 0,
    secret: plan?.secret ?? false,
  }
}

/**
 * What a fighter holds as a round begins. An empty declaration means that the GM chose Nothing, so someone who only lacks
 * a foe holds none, and attacks when one comes. One with a secret or bonus dice to keep stays as it was.
 */
export function carriedPlan(fight: TacticalFight, fighter: TacticalFighter): Plan | null {
  const last = fighter.core.plan
  if (last?.intents.length === 0) return last
  const plan = defaultPlan(fight, fighter)
  if (plan.intents.length > 0) return plan
  return plan.secret || plan.bonusDice > 0 ? last : null
}

/**
 * Brings a declaration from the fighter as they were `before` to their present scores. A total already rolled stands.
 * `armNow` finds what a declared weapon has become; where it finds none, the likeliest weapon is declared afresh.
 */
export function redeclare(
  fight: TacticalFight,
  before: TacticalFighter,
  fighter: TacticalFighter,
  armNow?: (key: string) => Arm | undefined,
): void {
  const { rules } = fight
  const { plan } = fighter.core
  if (!plan) return
  const intents = plan.intents.map((intent) => {
    const { kind, targetId, weapon } = intent
    if (kind === 'defend') return movedWith(intent, defendIntent(before, rules), defendIntent(fighter, rules))
    const giant = kind === 'distract' && findFighter(fight, targetId)
    // Whoever distracted for want of a way to harm, and has now found one, uses it.
    if (giant && !canHarm(likelyArm(fight, before, giant), giant, rules)) {
      const likely = likelyIntent(fight, fighter, giant)
      if (likely.kind !== 'distract') return likely
    }
    if (kind !== 'attack') return { ...intent, weapon: weapon && (armNow?.(weapon)?.key ?? weapon) }
    const [old, now] = [findArm(before, weapon ?? '', rules), armNow?.(weapon ?? '')]
    if (old && now) return movedWith(intent, attackIntent(old, null, rules), attackIntent(now, null, rules))
    return attackIntent(likelyArm(fight, fighter, findFighter(fight, targetId)), targetId, rules)
  })
  fighter.core.plan = { ...plan, intents }
}

/** Turns those of a fighter's declared actions that are `astray` on the likeliest foe, or on nobody. */
function turnOnFoe(
  fight: TacticalFight,
  fighter: TacticalFighter,
  astray: (intent: Intent) => boolean,
): void {
  const { plan } = fighter.core
  if (!plan?.intents.some(astray)) return
  const targetId = likelyTarget(fight, fighter)?.id ?? null
  const intents = plan.intents.map((intent) => (astray(intent) ? { ...intent, targetId } : intent))
  fighter.core.plan = { ...plan, intents }
}

/** After someone changes sides, declared attacks between them and those who are no longer their foes turn on a foe. */
export function makePeace(fight: TacticalFight, turncoat: TacticalFighter): void {
  for (const fighter of fight.fighters) {
    if (areFoes(fight, fighter, turncoat)) continue
    turnOnFoe(fight, fighter, ({ targetId }) => {
      const target = findFighter(fight, targetId)
      return !!target && !areFoes(fight, fighter, target) && [fighter, target].includes(turncoat)
    })
  }
}

/** While all declare, an attack whose target has gone, or that had none, turns on a foe as soon as there is one. */
export function retarget(fight: TacticalFight): void {
  const isAimless = ({ kind, targetId }: Intent): boolean => {
    const target = findFighter(fight, targetId)
    return kind === 'attack' && !(target && isStanding(target))
  }
  for (const fighter of fight.fighters.filter(isStanding)) {
    if (!fighter.core.plan && takesTurns(fight, fighter)) fighter.core.plan = carriedPlan(fight, fighter)
    turnOnFoe(fight, fighter, isAimless)
    const { plan } = fighter.core
    // The target, or where either stands, may have changed since the move was declared.
    if (fight.map && plan?.intents.some(isApproach))
      fighter.core.plan = { ...plan, intents: withApproach(fight, fighter, plan.intents) }
  }
}

export function bulkOf(fighter: TacticalFighter, rules: HouseRules): Bulk {
  const { toughness, giant } = currentProfile(fighter, rules)
  const { dice, endurance, size } = fighter.core
  return { dice, endurance: endurance ?? adjustmentFor(toughness, rules), size, giant }
}

export const isExhausted = (fighter: TacticalFighter, rules: HouseRules): boolean =>
  fighter.core.effort >= turnsToExhaustion(bulkOf(fighter, rules), rules)

/** Core Dice to throw: never none, so that someone whom the GM has revived can still roll. */
export const diceOf = (fighter: TacticalFighter): number => Math.max(1, fighter.core.dice)

export function coreModifiers(
  fighter: TacticalFighter,
  adjustment: number,
  doing: 'actions' | 'defence',
): Modifier[] {
  return withConditions([modifier('Adjustment', adjustment, 'tactical')], fighter.vitals, doing)
}

/** House rule: nobody rolls for nothing, or for attacks on nobody. */
export const callsForRoll = ({ intents }: Plan): boolean =>
  intents.some(({ kind, targetId }) => kind !== 'attack' || targetId !== null)

/** The adjustment that goes into the turn's roll. With several actions, each adds its own afterwards. */
export function sharedAdjustment({ intents }: Plan): number {
  const only = intents.length === 1 && intents[0]
  return only && isRolled(only) ? only.adjustment : 0
}

/** The total on which each declared action takes place. A defence has none: it is rolled when the attack comes. */
export function actionTotals({ core }: TacticalFighter, roll: Roll, rules: HouseRules): (number | null)[] {
  const { plan } = core
  if (!plan) return []
  return plan.intents.map((intent) => {
    const { kind, adjustment } = intent
    if (kind === 'defend') return null
    if (!isRolled(intent)) return Math.max(isMove(intent) ? 1 : 0, highestDice(roll.dice, core.dice))
    return shareOf(roll.total - sharedAdjustment(plan) + adjustment, plan.intents.length, rules)
  })
}

export function inherentDefence(fighter: TacticalFighter): number {
  return isStanding(fighter) ? highestDice(fighter.core.roll?.dice ?? null, fighter.core.dice) : 0
}

/** Whether a target's inherent defence waits for dice that they have yet to throw this round. */
export const owesDefenceDice = (target: TacticalFighter, rules: HouseRules): boolean =>
  isStanding(target) && !target.core.roll && rules.idleDefence === 'roll'

/** The roll that a target makes right after an attack: a resistance that the GM grants, else a declared defence. */
export function defensiveRollOf(
  target: TacticalFighter,
  resistance?: number,
): { modifiers: Modifier[]; dice: number; shares: number } | null {
  const { plan } = target.core
  const declared = plan?.intents.find((intent) => intent.kind === 'defend')
  if (!isStanding(target)) return null
  if (resistance !== undefined)
    return { modifiers: coreModifiers(target, resistance, 'defence'), dice: diceOf(target), shares: 1 }
  if (!plan || !declared) return null
  const modifiers = coreModifiers(target, declared.adjustment, 'defence')
  return { modifiers, dice: diceOf(target) + plan.bonusDice, shares: plan.intents.length }
}

export function intentHarms(
  attacker: TacticalFighter,
  intent: Intent,
  target: TacticalFighter,
  rules: HouseRules,
): boolean {
  return canHarm(armOf(attacker, intent, rules), target, rules)
}

/** The declared action whose number has come. */
export function currentIntent(fight: TacticalFight): Intent | undefined {
  const [slot] = fight.slots
  return slot && findFighter(fight, slot.fighterId)?.core.plan?.intents[slot.intent]
}

/** House rule: a gut check is Core Dice and Willpower's adjustment, and must beat the difficulty. */
export function gutCheckModifiers(fighter: TacticalFighter, rules: HouseRules): Modifier[] {
  return coreModifiers(fighter, adjustmentFor(currentProfile(fighter, rules).willpower, rules), 'actions')
}

export const passesGutCheck = (total: number, difficulty: number): boolean => total > difficulty

/** A defensive roll cannot matter where the inherent defence counts too, and already stops the blow. */
export function stopsUnrolled(target: TacticalFighter, total: number, rules: HouseRules): boolean {
  return rules.defensiveRoll === 'better' && inherentDefence(target) >= total
}
