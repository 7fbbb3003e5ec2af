import { firstAidTest } from '../rules/contests'
import { bleed, bleedsOutIn, duration, ROUND_SECONDS, wearOffConditions } from '../rules/injury'
import { burnByClock } from '../rules/kaiju'
import { STANDARD_LAG } from '../rules/lag'
import { bleedsToDeath, secondsBled } from '../rules/time'
import { admit } from './admission'
import { load } from './ammunition'
import type { CommandOf } from './commands'
import { countIn } from './copies'
import { payOwedPhases } from './countdown/count'
import { endSpentEruptions } from './eruptions'
import { regainFooting, type Fighter } from './fighter'
import { breakOff } from './grappling'
import { bringStunIn, carryStunOut } from './lasting-stun'
import { canWalkTo, move } from './map/moving'
import { outOfReach } from './map/objections'
import { canTouch } from './map/reach'
import { firstAidObjection } from './objections'
import { forbidden, refuse } from './refusal'
import { canAct, findFighter, isDecided, takesTurns } from './roster'
import { callKaiju } from './summoning'
import type { Table } from './table'
import { firstAidSeconds, isTending, stunSeconds, untilRescue } from './tasks'

export function arrive(table: Table, fighters: Fighter[]): void {
  countIn(table, fighters, () => {
    for (const fighter of fighters) fighter.presence = 'present'
  })
  for (const fighter of fighters) table.fact('arrives', fighter.id)
}

export function beginRound(table: Table): void {
  const { fight } = table
  endSpentEruptions(table)
  fight.round += 1
  fight.count = null
  if (fight.round === 1) for (const fighter of fight.fighters) bringStunIn(fight, fighter)
  table.order.beginRound(fight)
  table.events.push({ type: 'round', round: fight.round })
  if (table.rules.stanceLasts === 'round') for (const fighter of fight.fighters) fighter.stance = 'standard'
  const due = fight.fighters.filter(
    ({ presence, arrives }) => presence === 'waiting' && (arrives ?? Infinity) <= fight.round,
  )
  if (due.length > 0) arrive(table, due)
  for (const fighter of fight.fighters) if (fighter.vitals.eruption) callKaiju(table, fighter)
  for (const fighter of fight.fighters) if (takesTurns(fight, fighter)) table.order.admit(table, fighter)
}

function callForFirstAid(table: Table, healer: Fighter, patient: Fighter | undefined): void {
  if (!patient || bleedsOutIn(patient.vitals) === null || healer.vitals.down === 'dead') return
  table.testNext(healer.id, patient.id, { type: 'first-aid' }, firstAidTest(healer, patient, table.rules))
}

/** Ends a stun or a task that lasts no longer than round `over`. */
function finishRounds(table: Table, fighter: Fighter, over: number): void {
  const { task, stunnedThrough } = fighter
  if (stunnedThrough !== null && stunnedThrough <= over) {
    fighter.stunnedThrough = null
    if (!fighter.vitals.down) table.fact('stun-ends', fighter.id)
  }
  if (!task || task.through > over) return
  fighter.task = null
  if (task.type === 'first-aid')
    return callForFirstAid(table, fighter, findFighter(table.fight, task.patientId))
  load(fighter, task.weapon)
  table.fact('reloads', fighter.id, null, task.weapon)
}

/** Bleeding and conditions. Reinforcements are not in the fight's time until they arrive. */
function runClocks(table: Table, seconds: number): Fighter[] {
  const { fight } = table
  fight.seconds += seconds
  const fighters = fight.fighters.filter((fighter) => fighter.presence !== 'waiting')
  for (const fighter of fighters) {
    if (bleed(fighter.vitals, secondsBled(fighter, seconds, fight.rules))) {
      table.fact('bleeds-out', fighter.id)
      breakOff(table, fighter)
    }
    for (const name of wearOffConditions(fighter.vitals, seconds))
      table.fact('condition-ends', fighter.id, null, name)
  }
  return fighters
}

export function endRound(table: Table): void {
  const { fight } = table
  fight.actingId = null
  table.order.dropTurns(fight)
  table.doLast({ type: 'begin-round' })
  if (fight.round === 0) return
  for (const fighter of runClocks(table, ROUND_SECONDS)) {
    const { vitals } = fighter
    finishRounds(table, fighter, fight.round)
    if (!vitals.eruption || vitals.primal === 0 || vitals.down === 'dead') continue
    vitals.primal -= 1
    table.fact('burns', fighter.id, null, String(vitals.primal))
  }
}

/** House rule: each round that is let pass counts as one standard action. */
function spendIdleActions(fighter: Fighter, rounds: number): void {
  if ('turn' in fighter) payOwedPhases(fighter, rounds * STANDARD_LAG)
  regainFooting(fighter)
}

/** Nobody dies of the clock without a warning. */
function warnOfDeaths(table: Table, seconds: number): void {
  const { fight } = table
  const dying = fight.fighters
    .filter((fighter) => fighter.presence !== 'waiting' && bleedsToDeath(fighter, seconds, fight.rules))
    .map((fighter) => `${table.label(fighter)} bleeds out in ${duration(bleedsOutIn(fighter.vitals) ?? 0)}`)
  if (dying.length > 0) table.object(forbidden(`${dying.join('; ')}.`))
}

/** How much of this time can pass: it stops early for another healer's test that could save a life. */
function allowTime(table: Table, wanted: number, healer?: Fighter): number {
  table.requireRest()
  if (!Number.isInteger(wanted) || wanted < 1) refuse('Time passes in whole seconds, forwards.')
  const seconds = untilRescue(table.fight, wanted, healer)
  warnOfDeaths(table, seconds)
  if (seconds < wanted)
    table.events.push({
      type: 'ruling',
      text: 'The clock stops early, for first aid that could save a life.',
    })
  return seconds
}

/** Time by the clock, outside the rounds. */
function passTime(table: Table, seconds: number): void {
  const { fight } = table
  table.events.push({ type: 'time', seconds })
  const rounds = Math.floor(seconds / ROUND_SECONDS)
  for (const fighter of fight.fighters) {
    if (fighter.presence === 'waiting' && fighter.arrives !== null && fighter.arrives > fight.round)
      fighter.arrives = Math.max(fight.round + 1, fighter.arrives - rounds)
  }
  for (const fighter of runClocks(table, seconds)) {
    const couldAct = canAct(fighter)
    burnByClock(fighter.vitals, seconds)
    if (fighter.stunnedThrough !== null) fighter.stunnedThrough -= rounds
    if (fighter.task) fighter.task = { ...fighter.task, through: fighter.task.through - rounds }
    if (rounds > 0) spendIdleActions(fighter, rounds)
    finishRounds(table, fighter, fight.round - 1)
    if (!couldAct && !isDecided(fight)) admit(table, fighter)
  }
}

export const timeCommands = {
  'next-round'(table: Table): void {
    table.requireRest()
    if (table.order.isRoundUnfinished(table.fight))
      table.object(forbidden('Some have not yet acted this round.'))
    endRound(table)
  },

  'pass-time': (table: Table, { seconds }: CommandOf<'pass-time'>): void =>
    passTime(table, allowTime(table, seconds)),

  /** First aid once the blows have stopped: its minute passes for everyone, then the test is rolled. */
  'first-aid'(table: Table, { fighterId, patientId, noTime }: CommandOf<'first-aid'>): void {
    const [healer, patient] = [table.fighter(fighterId), table.fighter(patientId)]
    table.object(firstAidObjection(table.fight, patient))
    if (healer.vitals.down)
      table.object(forbidden(`${table.label(healer)} is in no state to give first aid.`))
    const mustWalk = !canTouch(table.fight, healer, patient)
    if (mustWalk && !canWalkTo(table.fight, healer, patient))
      table.object(outOfReach(table.fight, healer, patient))
    table.requireRest()
    if (noTime) return callForFirstAid(table, healer, patient)
    const needed = firstAidSeconds(table.fight, healer, patient)
    const seconds = allowTime(table, needed, healer)
    if (mustWalk) move(table, healer, patient.zoneId)
    // Whatever the healer had begun gives way. If time stops early, this is left under way.
    const underWay = seconds < needed && seconds >= stunSeconds(table.fight, healer)
    const through = table.fight.round + Math.ceil(needed / ROUND_SECONDS) - 1
    if (underWay && !isTending(healer, patient)) table.fact('tends', fighterId, patientId)
    healer.task = underWay ? { type: 'first-aid', through, patientId } : null
    passTime(table, seconds)
    if (seconds === needed) callForFirstAid(table, healer, patient)
  },

  end(table: Table): void {
    const { fight } = table
    Object.assign(fight, { over: true, actingId: null, steps: [], setUps: [] })
    table.order.dropTurns(fight)
    for (const fighter of fight.fighters) {
      fighter.task = null
      carryStunOut(fight, fighter)
    }
    table.events.push({ type: 'end' })
  },
}
