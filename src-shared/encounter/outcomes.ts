import { stopBleeding } from '../rules/injury'
import { succeeds, type Roll, type TestResult } from '../rules/tests'
import { resolveStun, resolveToHit, resolveWound } from './attack'
import { resolveEruptionTest } from './eruptions'
import type { Fighter } from './fighter'
import { closeIn, separate } from './grappling'
import { takeInitiative } from './orders/initiative'
import { takeTaskRoll } from './orders/tactical'
import { passesGutCheck } from './plans'
import { resolveWreck } from './scenery'
import type { PlainTest, RollStep, TestStep } from './steps'
import type { Table } from './table'
import { takeDefenceRoll } from './tactical-turn'
import { endAidFor } from './tasks'
import { spendTurn } from './turns'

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
      else if (table.fight.actingId === actor.id) spendTurn(table, actor, { type, targetId: other.id })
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
      return resolveStun(table, by, table.fighter(on), result)
    case 'wound':
      return resolveWound(table, by, table.fighter(on), purpose.lethal, result)
    case 'wreck':
      return resolveWreck(table, by, on, purpose.stray, result)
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

export function resolveRoll(table: Table, { by, purpose }: RollStep, roll: Roll): void {
  const fighter = table.fighter(by)
  switch (purpose.type) {
    case 'initiative':
      table.events.push({ type: 'initiative', by, roll })
      return takeInitiative(table.fight, fighter, roll.total)
    case 'task':
      table.events.push({ type: 'task-roll', by, roll })
      return takeTaskRoll(table.fight, fighter, roll)
    case 'defence':
      return takeDefenceRoll(table, fighter, roll, purpose)
    case 'gut-check': {
      const { text, difficulty } = purpose
      table.events.push({
        type: 'gut-check',
        by,
        roll,
        text,
        difficulty,
        passed: passesGutCheck(roll.total, difficulty),
      })
    }
  }
}
