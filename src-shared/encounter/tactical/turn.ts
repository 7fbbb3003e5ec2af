import { findArm, isVehicle } from '../../rules/combatant'
import { coreDamage, defenceOf, shareOf } from '../../rules/core-dice'
import type { HouseRules } from '../../rules/house-rules'
import { addModifier, modifier, sumOf } from '../../rules/modifiers'
import { conditionOf, isBoon } from '../../rules/powers'
import { rollOf, type Roll } from '../../rules/tests'
import { fire, load } from '../ammunition'
import type { CommandOf } from '../commands'
import { distract } from '../distraction'
import type { Fight, TacticalFight } from '../fight'
import type { TacticalFighter } from '../fighter'
import { breakOff } from '../grappling'
import { move, takeCover } from '../map/moving'
import { noteReach } from '../map/reach'
import { afflict, bestow, blastScenery, othersCaught, payFor } from '../powers'
import { forbidden, refuse } from '../refusal'
import { findFighter, takesTurns } from '../roster'
import { offerStrays, smash } from '../scenery'
import { dropSetUp } from '../set-ups'
import type { RollStep, StepOf } from '../steps'
import { requireTactical, type Table } from '../table'
import { armOf, blowModifiers, intentObjection, isMove, isRolled } from './intents'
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

function attack(
  table: Table<TacticalFight>,
  attacker: TacticalFighter,
  intent: Intent,
  command: CommandOf<'resolve'>,
): void {
  const { fight, rules } = table
  const target = table.fighter(intent.targetId ?? '')
  const arm = armOf(attacker, intent, rules)
  fire(attacker, arm, 1)
  noteReach(fight, attacker, target, arm)
  payFor(table, attacker, arm)
  if (isBoon(arm)) return bestow(table, attacker, target, arm)
  attacker.lastTargetId = target.id
  blastScenery(table, attacker, target, arm)
  for (const { id } of [target, ...othersCaught(fight, attacker, target, arm)])
    callForBlow(table, attacker, { ...intent, targetId: id }, command)
}

function callForBlow(
  table: Table<TacticalFight>,
  attacker: TacticalFighter,
  intent: Intent,
  command: CommandOf<'resolve'>,
): void {
  const { fight, rules } = table
  const target = table.fighter(intent.targetId ?? '')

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
  const modifiers = blowModifiers(fight, attacker, intent, target)
  addModifier(modifiers, 'Situation', command.situation ?? 0, 'situation')
  const total = (fight.slots[0]?.total ?? 0) + sumOf(modifiers)
  const harms = intentHarms(attacker, intent, target, rules)
  table.doLast({
    type: 'blow',
    by: attacker.id,
    on: target.id,
    total,
    modifiers,
    weapon: armOf(attacker, intent, rules).key,
    harms,
    defensiveRoll: null,
  })
}

function carryOut(
  table: Table<TacticalFight>,
  fighter: TacticalFighter,
  intent: Intent,
  command: CommandOf<'resolve'>,
): void {
  const weapon = intent.weapon ?? ''
  switch (intent.kind) {
    case 'attack':
      return attack(table, fighter, intent, command)
    case 'smash':
      return smash(table, fighter, weapon, intent.targetId)
    case 'distract':
      return distract(table, fighter.id, table.fighter(intent.targetId ?? ''), intent.penalty ?? 1)
    case 'reload':
      load(fighter, weapon)
      return table.fact('reloads', fighter.id, null, weapon)
    case 'move':
      return move(table, fighter, intent.zoneId)
    case 'take-cover':
      return takeCover(table, fighter)
    default:
      return table.fact('acts', fighter.id, null, intent.text)
  }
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

export function landBlow(table: Table, blow: StepOf<'blow'>): void {
  const { by, on, total, modifiers, weapon, harms, defensiveRoll } = blow
  requireTactical(table)
  const target = table.fighter(on)
  const defence = defenceOf(inherentDefence(target), defensiveRoll, table.rules)
  const damage = coreDamage(total - defence, bulkOf(target, table.rules), harms)
  const arm = findArm(table.fighter(by), weapon, table.rules)
  const condition = arm && damage.effect !== 'miss' && conditionOf(arm)
  const effect = condition ? 'touch' : damage.effect
  table.events.push({ type: 'blow', by, on, total, modifiers, defence, ...damage, effect })
  if (condition) return afflict(table, table.fighter(by), target, condition)
  if (arm && effect === 'miss')
    offerStrays(table, by, arm, target, defence - total >= table.rules.specialMargin)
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
    for (const fighter of table.fight.fighters) if (takesTurns(table.fight, fighter)) rollTask(table, fighter)
  },

  resolve(table: Table, command: CommandOf<'resolve'>): void {
    requireStage(table, 'resolve')
    const { fight } = table
    const fighter = table.fighter(fight.actingId ?? '')
    const declared = currentIntent(fight) ?? refuse('No action is waiting to be resolved.')
    const intent =
      declared.kind === 'attack' && command.targetId ? { ...declared, targetId: command.targetId } : declared
    table.object(intentObjection(fight, fighter, intent))
    carryOut(table, fighter, intent, command)
    if (isRolled(intent)) exert(table, fighter)
    if (!isMove(intent)) fighter.distraction = 0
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
