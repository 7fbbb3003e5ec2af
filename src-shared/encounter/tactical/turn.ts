import { isVehicle } from '../../rules/combatant'
import { coreDamage, defenceOf, shareOf } from '../../rules/core-dice'
import type { HouseRules } from '../../rules/house-rules'
import { modifier } from '../../rules/modifiers'
import { rollOf, type Roll } from '../../rules/tests'
import type { CommandOf } from '../commands'
import type { Fight, TacticalFight } from '../fight'
import type { TacticalFighter } from '../fighter'
import { breakOff } from '../grappling'
import { forbidden, refuse } from '../refusal'
import { canAct, findFighter, isOut } from '../roster'
import { dropSetUp } from '../set-ups'
import type { RollStep, StepOf } from '../steps'
import { requireTactical, type Table } from '../table'
import { rollTask, takeTaskRoll } from './order'
import {
  bulkOf,
  currentIntent,
  defensiveRollOf,
  diceOf,
  gutCheckModifiers,
  inherentDefence,
  intentHarms,
  isExhausted,
  owesDefenceDice,
  passesGutCheck,
  stopsUnrolled,
} from './plans'
import type { Intent } from './state'

function requireStage(table: Table, stage: 'declare' | 'resolve'): asserts table is Table<TacticalFight> {
  requireTactical(table)
  table.requireRest()
  if (table.fight.stage === stage) return
  refuse(
    stage === 'declare' ? 'The dice of this turn have been rolled.' : 'No action is waiting to be resolved.',
  )
}

/** More effort or fewer dice can exhaust someone, and the log says so as it happens. */
function tiring(table: Table, fighter: TacticalFighter, change: () => void): void {
  const was = isExhausted(fighter, table.rules)
  change()
  if (!was && isExhausted(fighter, table.rules)) table.fact('exhausted', fighter.id)
}

/** A turn counts once towards exhaustion, however much is done in it. */
function exert(table: Table, fighter: TacticalFighter): void {
  const { core } = fighter
  if (core.exerted) return
  core.exerted = true
  tiring(table, fighter, () => (core.effort += 1))
}

function callForBlow(
  table: Table<TacticalFight>,
  attacker: TacticalFighter,
  intent: Intent,
  command: CommandOf<'resolve'>,
): void {
  const { fight, rules } = table
  const target = table.fighter(command.targetId ?? intent.targetId ?? '')
  if (target === attacker) refuse('Choose someone else as the target.')
  if (isOut(target)) table.object(forbidden(`${table.label(target)} is already out of the fight.`))

  const by = target.id
  if (owesDefenceDice(target, rules)) {
    table.doLast({
      type: 'roll',
      by,
      purpose: { type: 'defence', inherent: true, shares: 1 },
      modifiers: [],
      hand: diceOf(target),
    })
  }
  const defence = defensiveRollOf(target, command.resistance)
  if (defence) {
    const { modifiers, dice, shares } = defence
    table.doLast({
      type: 'roll',
      by,
      purpose: { type: 'defence', inherent: false, shares },
      modifiers,
      hand: dice,
    })
  }
  attacker.lastTargetId = target.id
  const total = (fight.slots[0]?.total ?? 0) + (command.situation ?? 0)
  const harms = intentHarms(attacker, intent, target, rules)
  table.doLast({ type: 'blow', by: attacker.id, on: target.id, total, harms, defensiveRoll: null })
}

/** One action's part of a roll, with the division among its modifiers, where the log shows it. */
function divided(roll: Roll, shares: number, rules: HouseRules): Roll {
  if (shares === 1) return roll
  const loss = shareOf(roll.total, shares, rules) - roll.total
  const division = modifier(`${shares} actions (${roll.total}\u00a0÷\u00a0${shares})`, loss, 'tactical')
  return rollOf([...roll.modifiers, division], roll.dice)
}

/** A defensive roll that cannot matter, because the inherent defence already stops the blow. */
export function isNeedless(fight: Fight, { by, purpose }: RollStep): boolean {
  if (fight.order !== 'tactical' || purpose.type !== 'defence' || purpose.inherent) return false
  const [defender, blow] = [findFighter(fight, by), fight.steps.find((step) => step.type === 'blow')]
  return !!defender && !!blow && stopsUnrolled(defender, blow.total, fight.rules)
}

/** The defence still tires them. */
export function skipRoll(table: Table, { by }: RollStep): void {
  requireTactical(table)
  exert(table, table.fighter(by))
}

function takeDefenceRoll(
  table: Table,
  fighter: TacticalFighter,
  whole: Roll,
  { inherent, shares }: { inherent: boolean; shares: number },
): void {
  const roll = divided(whole, shares, table.rules)
  table.events.push({ type: 'defence-roll', by: fighter.id, roll })
  const blow = table.fight.steps.find((step) => step.type === 'blow')
  if (inherent) fighter.core.roll = roll
  else if (blow) blow.defensiveRoll = roll.total
  if (!inherent) exert(table, fighter)
}

export function resolveTacticalRoll(
  table: Table,
  by: string,
  purpose: Exclude<RollStep['purpose'], { type: 'initiative' }>,
  roll: Roll,
): void {
  requireTactical(table)
  switch (purpose.type) {
    case 'task':
      table.events.push({ type: 'task-roll', by, roll })
      return takeTaskRoll(table.fight, table.fighter(by), roll)
    case 'defence':
      return takeDefenceRoll(table, table.fighter(by), roll, purpose)
    case 'gut-check':
      table.events.push({ ...purpose, by, roll, passed: passesGutCheck(roll.total, purpose.difficulty) })
  }
}

export function landBlow(table: Table, { by, on, total, harms, defensiveRoll }: StepOf<'blow'>): void {
  requireTactical(table)
  const target = table.fighter(on)
  const defence = defenceOf(inherentDefence(target), defensiveRoll, table.rules)
  const damage = coreDamage(total - defence, bulkOf(target, table.rules), harms)
  table.events.push({ type: 'blow', by, on, total, defence, ...damage })
  const loseDice = (): void => void (target.core.dice -= damage.lost)
  if (damage.effect !== 'mortal' && damage.effect !== 'knockout') return tiring(table, target, loseDice)
  loseDice()
  if (isVehicle(target)) target.damage = 'collapsed'
  else target.vitals.down = damage.effect === 'mortal' ? 'dead' : (target.vitals.down ?? 'knocked-out')
  breakOff(table, target)
}

function endAction(fight: TacticalFight): void {
  dropSetUp(fight, fight.actingId ?? '')
  fight.slots = fight.slots.slice(1)
}

export const tacticalCommands = {
  declare(table: Table, { plans }: CommandOf<'declare'>): void {
    requireStage(table, 'declare')
    const declared = plans.map(({ fighterId, plan }) => ({ fighter: table.fighter(fighterId), plan }))
    for (const { fighter, plan } of declared) fighter.core.plan = plan
  },

  'roll-turn'(table: Table): void {
    requireStage(table, 'declare')
    table.fight.stage = 'resolve'
    for (const fighter of table.fight.fighters) if (canAct(fighter)) rollTask(table, fighter)
  },

  resolve(table: Table, command: CommandOf<'resolve'>): void {
    requireStage(table, 'resolve')
    const { fight } = table
    const fighter = table.fighter(fight.actingId ?? '')
    const intent = currentIntent(fight)
    if (intent?.kind === 'attack') callForBlow(table, fighter, intent, command)
    else table.fact('acts', fighter.id, null, intent?.text)
    if (intent?.kind !== 'no-roll') exert(table, fighter)
    endAction(fight)
  },

  cancel(table: Table): void {
    requireStage(table, 'resolve')
    const { fight } = table
    table.fact('cancels', table.fighter(fight.actingId ?? '').id)
    endAction(fight)
  },

  'gut-check'(table: Table, { fighterIds, text, difficulty }: CommandOf<'gut-check'>): void {
    requireTactical(table)
    const { fight, rules } = table
    table.requireRest()
    const fighters = fighterIds.map((id) => table.fighter(id))
    if (fight.stage === 'resolve') table.object(forbidden('Gut checks come between turns.'))
    for (const fighter of fighters) {
      const modifiers = gutCheckModifiers(fighter, rules)
      table.doLast({
        type: 'roll',
        by: fighter.id,
        purpose: { type: 'gut-check', text, difficulty },
        modifiers,
        hand: diceOf(fighter),
      })
    }
  },
}
