import { ROUND_SECONDS } from '../rules/injury'
import { bleedsToDeath } from '../rules/time'
import { admit } from './admission'
import type { Fight } from './fight'
import type { Fighter } from './fighter'
import { findFighter, isDecided } from './roster'
import type { Table } from './table'

// Work that takes whole rounds: first aid, and a muzzle-loader's reload.

export const isTending = ({ task }: Fighter, patient: Fighter): boolean =>
  task?.type === 'first-aid' && task.patientId === patient.id

export function dropTask(table: Table, fighter: Fighter): void {
  if (fighter.task) table.fact('task-broken', fighter.id)
  fighter.task = null
}

/** Drops the work of someone who can still fight, and gives them a place in this round. */
export function freeFromTask(table: Table, fighter: Fighter): void {
  if (!fighter.task) return
  dropTask(table, fighter)
  if (!isDecided(table.fight)) admit(table, fighter)
}

/** Frees everyone who is giving this patient first aid. */
export function dropAidFor(table: Table, patient: Fighter): void {
  for (const healer of table.fight.fighters) if (isTending(healer, patient)) freeFromTask(table, healer)
}

/** Another healer's test may be waiting already. */
export function endAidFor(table: Table, patient: Fighter): void {
  const { fight } = table
  fight.steps = fight.steps.filter(
    (step) => step.type !== 'test' || step.purpose.type !== 'first-aid' || step.on !== patient.id,
  )
  dropAidFor(table, patient)
}

const secondsThrough = (fight: Fight, round: number): number =>
  Math.max(1, round - Math.max(1, fight.round) + 1) * ROUND_SECONDS

/** Outside the rounds of a fight, a stun is a condition. */
export const stunSeconds = (fight: Fight, { stunnedThrough, vitals }: Fighter): number =>
  stunnedThrough === null
    ? (vitals.conditions.find(({ stuns }) => stuns)?.endsIn ?? 0)
    : secondsThrough(fight, stunnedThrough)

/** What is left of first aid that this healer has begun on this patient; else all of it, after any stun. */
export function firstAidSeconds(fight: Fight, healer: Fighter, patient: Fighter): number {
  const { task } = healer
  if (task && isTending(healer, patient)) return secondsThrough(fight, task.through)
  return fight.rules.firstAidSeconds + stunSeconds(fight, healer)
}

/** Time that would kill a patient stops at the test that could save them. `busy` has left their own patient. */
export function untilRescue(fight: Fight, seconds: number, busy?: Fighter): number {
  const rescues = fight.fighters.flatMap((healer) => {
    const patient = healer.task?.type === 'first-aid' && findFighter(fight, healer.task.patientId)
    if (healer === busy || !patient || !bleedsToDeath(patient, seconds, fight.rules)) return []
    const due = firstAidSeconds(fight, healer, patient)
    return bleedsToDeath(patient, due, fight.rules) ? [] : due
  })
  return Math.min(seconds, ...rescues)
}
