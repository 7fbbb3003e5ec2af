import { canHarm, kills, severityOf } from '../rules/harm'
import { conditionOf } from '../rules/powers'
import { DEGREE_NAMES, succeeds, type Degree } from '../rules/tests'
import { hitOf, offersCounter, takesHold } from '../rules/to-hit'
import { casualtyCount, shareLost } from '../rules/wreckage'
import type { Attack } from './actions'
import { peopleLeft } from './crowds'
import type { Fight } from './fight'
import { STUN_WORDS, WOUND_WORDS } from './narrate'
import { findCrowd, findFighter, isOut, nameOf } from './roster'
import { damageLeft, findWreckable } from './scenery'
import type { TestStep } from './steps'
import { strikeOf } from './strikes'

const HITS = {
  tie: 'grazes',
  basic: 'hits',
  special: 'lands a Special hit',
  exceptional: 'lands an Exceptional hit',
}

function ofAttack(fight: Fight, { by, on }: TestStep, attack: Attack, degree: Degree): string {
  const [attacker, defender] = [findFighter(fight, by), findFighter(fight, on)]
  if (!attacker || !defender) return 'misses'
  if (takesHold(degree, attack)) return 'takes hold'
  const strike = strikeOf(fight, attacker, defender, attack)
  const hit = hitOf(degree, attack)
  if (hit && conditionOf(strike.arm)) return 'hits'
  if (hit) return canHarm(strike.arm, defender, fight.rules) ? HITS[hit] : 'hits, and does no harm'
  return offersCounter(strike, degree) ? 'misses, and is open to a counterattack' : 'misses'
}

/** What a waiting test would do at this degree, in words. Two degrees that do the same have the same words. */
export function effectOf(fight: Fight, step: TestStep, degree: Degree): string {
  const { by, on, purpose } = step
  const severity = severityOf(degree, fight.rules)
  switch (purpose.type) {
    case 'to-hit':
      return `${nameOf(fight, by)} ${ofAttack(fight, step, purpose.attack, degree)}`
    case 'stun': {
      const victim = findFighter(fight, on)
      return `${nameOf(fight, on)} ${severity && victim && !isOut(victim) ? STUN_WORDS[severity] : 'is not stunned'}`
    }
    case 'wound':
      if (kills(purpose.lethal, severity)) return `${nameOf(fight, on)} is killed outright`
      return `${nameOf(fight, on)} ${severity ? WOUND_WORDS[severity] : 'takes only a scratch'}`
    case 'wreck': {
      const before = findWreckable(fight, on)?.damage ?? 'collapsed'
      const after = damageLeft(before, severity, purpose.stray)
      return `${nameOf(fight, on)} is ${after === before ? 'no worse' : after === 'collapsed' ? 'wrecked' : after}`
    }
    case 'blast': {
      const crowd = findCrowd(fight, on)
      return `${casualtyCount(crowd ? shareLost(peopleLeft(crowd), severity, fight.rules) : 0)} in ${nameOf(fight, on)}`
    }
    case 'score':
      return `${DEGREE_NAMES[degree]} for ${nameOf(fight, by)}`
    default:
      return `${nameOf(fight, by)} ${succeeds(degree) ? 'succeeds' : 'fails'}`
  }
}
