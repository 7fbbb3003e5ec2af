import { testChances } from './chances'
import { isVehicle } from './combatant'
import { canHarm, harmTest, isLethal, kills, severityOf, type Harm } from './harm'
import { isBoon } from './powers'
import { DEGREES } from './tests'
import { hitOf, offersCounter, takesHold, toHitTest, type Hit, type Strike } from './to-hit'
import type { Severity } from './vitals'

/** Chances for each attack made. The degrees are exact, not "at least"; `kill` is part of `wound.exceptional`. */
export interface AttackOdds {
  hit: number
  counter: number
  kill: number
  stun: Record<Severity, number>
  wound: Record<Severity, number>
}

/** Exact: every branch that the engine can take, weighed by the same tests that the engine rolls. */
export function attackOdds(strike: Strike): AttackOdds {
  const { defender, arm, how, rules } = strike
  const odds: AttackOdds = {
    hit: 0,
    counter: 0,
    kill: 0,
    stun: { basic: 0, special: 0, exceptional: 0 },
    wound: { basic: 0, special: 0, exceptional: 0 },
  }
  if (isBoon(arm)) return { ...odds, hit: 1 }
  const addHarm = (hit: Hit, harm: Harm, weight: number): void => {
    const chances = testChances(harmTest(strike, hit, harm), rules)
    for (const degree of DEGREES) {
      const severity = severityOf(degree, rules)
      if (severity) odds[harm][severity] += weight * chances[degree]
      const killed = harm === 'wound' && !isVehicle(defender) && kills(isLethal(hit), severity)
      if (killed) odds.kill += weight * chances[degree]
    }
  }

  const toHit = testChances(toHitTest(strike), rules)
  for (const degree of DEGREES) {
    if (offersCounter(strike, degree)) odds.counter += toHit[degree]
    const hit = hitOf(degree, how)
    if (!hit) continue
    odds.hit += toHit[degree]
    if (takesHold(degree, how) || !canHarm(arm, defender, rules)) continue
    if (!isVehicle(defender)) addHarm(hit, 'stun', toHit[degree])
    addHarm(hit, 'wound', toHit[degree])
  }
  return odds
}

/** Less than the chance to hit, since a Tie only grazes. */
export function holdChance(strike: Strike): number {
  const toHit = testChances(toHitTest(strike), strike.rules)
  return DEGREES.reduce((sum, degree) => sum + (takesHold(degree, strike.how) ? toHit[degree] : 0), 0)
}
