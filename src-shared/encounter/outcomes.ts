import { stopBleeding } from '../rules/injury'
import { succeeds, type Roll, type TestResult } from '../rules/tests'
import { resolveStun, resolveToHit, resolveWound } from './attack'
import { takeInitiative } from './countdown/initiative'
import { spendTurn } from './countdown/turns'
import { resolveBlast } from './crowds'
import { resolveEruptionTest } from './eruptions'
import type { Fighter } from './fighter'
import { closeIn, separate } from './grappling'
import { resolveWreck } from './scenery'
import type { PlainTest, RollStep, TestStep } from './steps'
import { requireCountdown, type Table } from './table'
import { resolveTacticalRoll } from './tactical/turn'
import { endAidFor } from './tasks'

function resolvePlainTest(
  table: Table,
  type: PlainTest,
  actor: Fighter,
  other: Fighter,
  success: boolean,
): void {
  switch (type) {
    case 'close':
    case 'break-away':
      if (success && type === 'close') closeIn(actor, other)
      else if (success) separate(table, actor, other)
      else if (table.fight.actingId === actor.id) spendTurn(table, actor.id, { type, targetId: other.id })
      if (success) actor.lastTargetId = other.id
      return
    case 'escape':
      if (success) actor.heldBy = null
      return
    case 'first-aid':
      if (!success) return
      stopBleeding(other.vitals)
      return endAidFor(table, other)
    default:
      return resolveEruptionTest(table, type, other, success)
  }
}

/** Hands a finished test to the rule that called for it. */
export function resolveTest(table: Table, { by, on, purpose }: TestStep, result: TestResult): void {
  switch (purpose.type) {
    case 'to-hit':
      return resolveToHit(table, table.fighter(by), table.fighter(on), purpose.attack, result)
    case 'stun':
      return resolveStun(table, by, on, result)
    case 'wound':
      return resolveWound(table, by, table.fighter(on), purpose.lethal, result)
    case 'wreck':
      return resolveWreck(table, by, on, purpose.stray, result)
    case 'blast':
      return resolveBlast(table, by, on, result)
    case 'score':
      return void table.events.push({ type: 'test', by, on, result, purpose: 'score' })
    default:
      table.events.push({ type: 'test', by, on, result, purpose: purpose.type })
      return resolvePlainTest(
        table,
        purpose.type,
        table.fighter(by),
        table.fighter(on),
        succeeds(result.degree),
      )
  }
}

export function resolveRoll(table: Table, step: RollStep, roll: Roll): void {
  const { by, purpose } = step
  if (purpose.type !== 'initiative') return resolveTacticalRoll(table, by, purpose, roll)
  requireCountdown(table)
  table.events.push({ type: 'initiative', by, roll })
  takeInitiative(table.fight, table.fighter(by), roll.total)
}
