import { DISTRACTIONS } from '../rules/harm'
import { canCounter } from '../rules/to-hit'
import { resolveHit, strikeAgain } from './attack'
import { catchUp } from './catch-up'
import { interruptersOf, isDue } from './countdown/count'
import { perform } from './countdown/turns'
import { crowdsIn } from './crowds'
import { settleEruptions } from './eruptions'
import { inReach } from './map/reach'
import { objectionTo } from './objections'
import { resolveTest } from './outcomes'
import { karmaOffers, resultWith, throwRoll, throwTest, waitsForDice } from './rolling'
import { isDecided, isStanding } from './roster'
import { beginRound, endRound } from './rounds'
import { standingScenery } from './scenery'
import type { Step, StepOf } from './steps'
import { counterArms } from './strikes'
import type { Table } from './table'
import { isNeedless, landBlow, skipRoll } from './tactical/turn'

function isStillDeclared(table: Table, { by, action }: StepOf<'offer-interrupt'>): boolean {
  const actor = table.fighter(by)
  return isDue(actor) && !objectionTo(table.fight, actor, action)
}

/** Whether a step is a question for a person. An offer that no longer makes sense lapses. */
function waits(table: Table, step: Step): boolean {
  const { fight } = table
  switch (step.type) {
    case 'test':
      return step.dice ? karmaOffers(fight, step).length > 0 : !fight.rollsRest && waitsForDice(fight, step)
    case 'roll':
      return !fight.rollsRest && waitsForDice(fight, step) && !isNeedless(fight, step)
    case 'offer-counter': {
      const [defender, attacker] = [table.fighter(step.by), table.fighter(step.on)]
      const able =
        isStanding(defender) && canCounter(defender) && counterArms(fight, defender, attacker).length > 0
      return able && isStanding(attacker) && inReach(fight, defender, attacker)
    }
    case 'offer-interrupt':
      return isStillDeclared(table, step) && interruptersOf(fight, table.fighter(step.by)).length > 0
    case 'offer-distraction':
      return table.fighter(step.on).distraction < Math.max(...DISTRACTIONS)
    case 'offer-scenery':
      return standingScenery(fight).length > 0
    case 'offer-casualty':
      return crowdsIn(fight, step.zoneId).length > 0
    case 'catch-up':
      return true
    default:
      return false
  }
}

/** Runs a step that has left the queue. For an offer, this is turning it down. */
export function run(table: Table, step: Step): void {
  const { fight } = table
  switch (step.type) {
    case 'test':
      return step.dice ? resolveTest(table, step, resultWith(fight, step, step.dice)) : throwTest(table, step)
    case 'roll':
      // Nobody is asked for dice that cannot matter, and the app does not throw them in their name.
      if (waitsForDice(fight, step) && isNeedless(fight, step)) return skipRoll(table, step)
      return throwRoll(table, step)
    case 'offer-interrupt':
      // If an interruption has made the declared action pointless, the fighter chooses again.
      if (isStillDeclared(table, step)) perform(table, { ...step, type: 'perform', turn: 'own' })
      return
    case 'perform':
      return perform(table, step)
    case 'strike':
      return strikeAgain(table, table.fighter(step.by), step.attack)
    case 'caught':
      return resolveHit(table, table.fighter(step.by), table.fighter(step.on), step.attack, step.result)
    case 'blow':
      return landBlow(table, step)
    case 'end-action':
      table.fighter(step.by).distraction = 0
      return
    case 'begin-round':
      return beginRound(table)
    case 'catch-up':
      return catchUp(table, step.changes)
    case 'offer-counter':
    case 'offer-distraction':
    case 'offer-scenery':
    case 'offer-casualty':
      return
  }
}

/**
 * Runs the fight on until it needs a person. When the last turn of a round ends, the next round begins by itself:
 * but only once for a command, and not when the fight is decided, so a field of the fallen never spins.
 */
export function settle(table: Table, turnWasUnderWay: boolean): void {
  const { fight } = table
  let mayEndRound = turnWasUnderWay
  for (;;) {
    const step = fight.steps[0]
    if (step) {
      if (waits(table, step)) return
      fight.steps.shift()
      if (step.type === 'begin-round') mayEndRound = fight.rollsRest = false
      run(table, step)
      continue
    }
    fight.byHand = fight.rollsRest = false
    settleEruptions(table)
    if (fight.steps.length > 0) continue
    const roundGoesOn = fight.round === 0 || table.order.advance(table)
    if (fight.steps.length > 0) continue
    if (roundGoesOn || !mayEndRound || isDecided(fight)) return
    endRound(table)
  }
}
