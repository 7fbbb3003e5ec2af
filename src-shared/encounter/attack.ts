import { LIMITS } from '../limits'
import { findArm, isVehicle } from '../rules/combatant'
import { NO_DICE } from '../rules/dice'
import { canHarm, harmTest, isLethal, kills, severityOf } from '../rules/harm'
import { newWound, STUN_ROUNDS } from '../rules/injury'
import { isGiant } from '../rules/kaiju'
import { conditionOf, coversZone, isBoon } from '../rules/powers'
import { settleTest, type TestResult } from '../rules/tests'
import { hitOf, offersCounter, takesHold, toHitTest, type Hit, type Strike } from '../rules/to-hit'
import type { Attack } from './actions'
import { fire } from './ammunition'
import { RAM, WEAK_POINT } from './events'
import type { Fighter } from './fighter'
import { breakOff, closeIn, loosenHolds } from './grappling'
import { noteReach } from './map/reach'
import { countdownOrderOf } from './orders'
import { afflict, bestow, blastScenery, othersCaught, payFor } from './powers'
import { findFighter, hostOf, isOut } from './roster'
import { offerStrays } from './scenery'
import { strikeOf } from './strikes'
import { requireCountdown, type Table } from './table'
import { freeFromTask } from './tasks'

/** Pays for an attack, and calls for its to-hit test: one for each target. */
export function beginAttack(table: Table, attacker: Fighter, attack: Attack): void {
  const target = table.fighter(attack.targetId)
  const strike = strikeOf(table.fight, attacker, target, attack)
  fire(attacker, strike.arm, attack.burst ?? 1)
  loosenHolds(table, attacker, target.id)
  noteReach(table.fight, attacker, target, strike.arm)
  payFor(table, attacker, strike.arm)
  if (isBoon(strike.arm)) return bestow(table, attacker, target, strike.arm)
  if (attack.primal) {
    const { vitals } = hostOf(table.fight, attacker)
    vitals.primal = Math.max(0, vitals.primal - attack.primal)
    table.fact('spends', attacker.id, null, `${attack.primal} Primal`)
  }
  if (!attack.counter) {
    attacker.lastTargetId = target.id
    if (!strike.arm.power) attacker.lastWeapon = attack.weapon
  }
  if (attack.secondTargetId !== undefined) {
    table.doNext({
      type: 'strike',
      by: attacker.id,
      attack: { ...attack, targetId: attack.secondTargetId, secondTargetId: target.id },
    })
  }
  table.testNext(attacker.id, target.id, { type: 'to-hit', attack }, toHitTest(strike))
}

/** The second half of a split burst. */
export function strikeAgain(table: Table, attacker: Fighter, attack: Attack): void {
  const target = findFighter(table.fight, attack.targetId)
  if (!target) return
  const test = toHitTest(strikeOf(table.fight, attacker, target, attack))
  table.testNext(attacker.id, target.id, { type: 'to-hit', attack }, test)
}

function callForHarm(table: Table, strike: Strike, hit: Hit): void {
  const { attacker, defender, arm, rules } = strike
  const by = attacker.id
  const on = defender.id
  if (!canHarm(arm, defender, rules)) {
    table.fact('no-harm', by, on, arm.key)
    if (isGiant(defender, rules)) table.doNext({ type: 'offer-distraction', by, on })
  } else if (isVehicle(defender)) {
    table.testNext(by, on, { type: 'wreck', stray: false }, harmTest(strike, hit, 'wound'))
  } else {
    // Both are built now, so that both use the state before this hit. Stun comes first.
    table.testNext(by, on, { type: 'wound', lethal: isLethal(hit) }, harmTest(strike, hit, 'wound'))
    table.testNext(by, on, { type: 'stun' }, harmTest(strike, hit, 'stun'))
  }
}

function locationOf({ style, location = '' }: Attack, defender: Fighter): string {
  if (style !== 'called-head') return location
  return isVehicle(defender) ? WEAK_POINT : ''
}

/** One roll serves for a whole zone: each who stands there meets the same dice with their own defence. */
function sweepZone(
  table: Table,
  attacker: Fighter,
  target: Fighter,
  attack: Attack,
  rolled: TestResult,
): void {
  const { fight, rules } = table
  const arm = findArm(attacker, attack.weapon, rules)
  if (!arm || !coversZone(arm)) return
  blastScenery(table, attacker, target, arm)
  const dice = { acting: rolled.acting.dice, resisting: rolled.resisting.dice }
  const isDictated = dice.acting === NO_DICE && dice.resisting === NO_DICE
  // What was spent on the roll, or added to it, while it waited.
  const added = rolled.acting.modifiers.slice(
    toHitTest(strikeOf(fight, attacker, target, attack)).acting.length,
  )
  for (const other of othersCaught(fight, attacker, target, arm).reverse()) {
    const own = { ...attack, targetId: other.id }
    const test = toHitTest(strikeOf(fight, attacker, other, own))
    const settled = settleTest({ ...test, acting: [...test.acting, ...added] }, dice, rules)
    const result = isDictated ? { ...settled, degree: rolled.degree } : settled
    table.doNext({ type: 'caught', by: attacker.id, on: other.id, attack: own, result })
  }
}

export function resolveToHit(
  table: Table,
  attacker: Fighter,
  defender: Fighter,
  attack: Attack,
  result: TestResult,
): void {
  sweepZone(table, attacker, defender, attack, result)
  resolveHit(table, attacker, defender, attack, result)
}

/** What a roll to hit does to one defender. */
export function resolveHit(
  table: Table,
  attacker: Fighter,
  defender: Fighter,
  attack: Attack,
  result: TestResult,
): void {
  const strike = strikeOf(table.fight, attacker, defender, attack)
  const by = attacker.id
  const on = defender.id
  const weapon = strike.arm.key
  const hit = hitOf(result.degree, attack)
  table.events.push({
    type: 'attack',
    by,
    on,
    result,
    weapon: strike.arm.implicit && isVehicle(attacker) ? RAM : weapon,
    style: attack.style,
    location: locationOf(attack, defender),
    counter: attack.counter ?? false,
    hit,
  })

  if (takesHold(result.degree, attack)) {
    closeIn(attacker, defender)
    // House rule: there is one holder at a time.
    const takesOver = defender.heldBy !== null && defender.heldBy !== by
    defender.heldBy = by
    table.fact('takes-hold', by, on, takesOver ? 'over' : '')
    freeFromTask(table, defender)
  } else if (hit) {
    const condition = conditionOf(strike.arm)
    if (condition) afflict(table, attacker, defender, condition)
    else callForHarm(table, strike, hit)
  } else {
    if (offersCounter(strike, result.degree)) table.doNext({ type: 'offer-counter', by: on, on: by })
    offerStrays(table, by, strike.arm, defender, result.degree !== 'basic-failure')
  }
}

export function resolveStun(table: Table, by: string, on: string, result: TestResult): void {
  requireCountdown(table)
  const { fight, rules } = table
  const victim = table.fighter(on)
  const severity = severityOf(result.degree, rules)
  table.events.push({ type: 'stun', by, on: victim.id, result, severity })
  if (!severity || isOut(victim)) return
  if (severity === 'basic') {
    // Stuns do not stack, so this one counts only if it would outlast the one that they have.
    if ((victim.stunnedThrough ?? 0) <= fight.round) countdownOrderOf(fight).loseAction(fight, victim)
  } else {
    const stunned = victim.stunnedThrough ?? fight.round
    const through = rules.stunsStack ? stunned + STUN_ROUNDS : Math.max(stunned, fight.round + STUN_ROUNDS)
    if (severity === 'exceptional') victim.vitals.down = 'knocked-out'
    victim.stunnedThrough = severity === 'special' ? through : null
    victim.reeling = false
    victim.turn.holding = false
    if (!victim.turn.owed?.reload) victim.turn.owed = null
  }
  breakOff(table, victim)
}

export function resolveWound(
  table: Table,
  by: string,
  victim: Fighter,
  lethal: boolean,
  result: TestResult,
): void {
  const { vitals } = victim
  const severity = severityOf(result.degree, table.rules)
  const killed = kills(lethal, severity)
  table.events.push({ type: 'wound', by, on: victim.id, result, severity, killed })
  if (severity && vitals.wounds.length < LIMITS.listLength) vitals.wounds.push(newWound(severity))
  if (!killed) return
  vitals.down = 'dead'
  breakOff(table, victim)
}
