import { escapeTest, footworkTest } from '../../rules/contests'
import { firstAidRounds } from '../../rules/injury'
import { STYLES } from '../../rules/styles'
import { isHalfAction, isMoving, targetsOf, type Action } from '../actions'
import { load, shotsFired } from '../ammunition'
import { beginAttack } from '../attack'
import type { CommandOf } from '../commands'
import { distract } from '../distraction'
import { beginComingDown } from '../eruptions'
import { isFullPhased, type CountdownFight } from '../fight'
import type { CountdownFighter } from '../fighter'
import { move, takeCover } from '../map/moving'
import { objectionTo } from '../objections'
import { countdownOrderOf } from '../orders'
import { standWith } from '../positions'
import { forbidden, refuse } from '../refusal'
import { restateRoll } from '../restating'
import { canAct, findFighter } from '../roster'
import { smash } from '../scenery'
import { dropSetUp } from '../set-ups'
import type { StepOf } from '../steps'
import { requireCountdown, type Table } from '../table'
import { interruptersOf, isDue, isHolding, mayInterrupt } from './count'
import { reloadKind } from './phased'

/** Spends a fighter's turn on an action. It ends once all that the action sets off has been resolved. */
export function spendTurn(table: Table, fighterId: string, action: Action): void {
  requireCountdown(table)
  const { fight } = table
  const fighter = table.fighter(fighterId)
  countdownOrderOf(fight).charge(fight, fighter, action)
  fighter.turn.openingDue = null
  fighter.turn.cameFromHold &&= isHalfAction(action)
  fighter.turn.hasMoved ||= isMoving(action)
  fighter.reeling = false
  const stance = action.type === 'attack' ? action.style : 'standard'
  if (table.rules.stanceLasts === 'next-action' || STYLES[stance].defence !== 0) fighter.stance = stance
  const actionIsLeft = fight.order === 'standard' && fighter.turn.at !== null
  if (!actionIsLeft) table.doNext({ type: 'end-action', by: fighter.id })
}

function carryOut(table: Table<CountdownFight>, fighter: CountdownFighter, action: Action): void {
  const { fight, rules } = table
  const by = fighter.id
  switch (action.type) {
    case 'attack':
      return beginAttack(table, fighter, action)
    case 'draw':
      fighter.stowed = fighter.stowed.filter((key) => key !== action.weapon)
      fighter.lastWeapon = action.weapon
      return table.fact('draws', by, null, action.weapon)
    case 'reload':
      if (fighter.task) return table.fact('begins-reload', by, null, action.weapon)
      load(
        fighter,
        action.weapon,
        reloadKind(fight, fighter, action) === 'hand' ? action.cartridges : undefined,
      )
      if (shotsFired(fighter, action.weapon) > 0)
        return table.fact('acts', by, null, `loads ${action.cartridges} into the ${action.weapon}.`)
      return table.fact('reloads', by, null, action.weapon)
    case 'close':
    case 'break-away': {
      const other = table.fighter(action.targetId)
      return table.testNext(by, other.id, { type: action.type }, footworkTest(fighter, other, rules))
    }
    case 'escape': {
      const holder = table.fighter(fighter.heldBy ?? '')
      return table.testNext(by, holder.id, { type: 'escape' }, escapeTest(fighter, holder, rules))
    }
    case 'tend': {
      const through = fight.round + firstAidRounds(rules) - 1
      fighter.task = { type: 'first-aid', through, patientId: action.targetId }
      return table.fact('tends', by, action.targetId)
    }
    case 'distract':
      return distract(table, by, table.fighter(action.targetId), action.penalty)
    case 'smash':
      return smash(table, fighter, action.weapon, action.targetId)
    case 'move':
      return move(table, fighter, action.zoneId)
    case 'take-cover':
      return takeCover(table, fighter)
    case 'come-down':
      return beginComingDown(table, fighter, fighter)
    case 'talk-down':
      return beginComingDown(table, fighter, table.fighter(action.targetId))
    case 'other':
      return table.fact('acts', by, null, action.text)
  }
}

/** Winning the footwork lets the fighter act at once, so it is paid for only when it is lost. */
function costsTurn({ rules }: Table, { type }: Action): boolean {
  return type !== 'close' && type !== 'break-away' && (type !== 'come-down' || rules.comingDownCostsAction)
}

/** The attack that was set up is still to come after these. */
const PREPARATIONS: Action['type'][] = ['draw', 'reload', 'close', 'break-away', 'move', 'take-cover']

/** Someone who only joins in keeps their action if by now it cannot be done, as when the target has dropped. */
export function perform(table: Table, { by, action, turn }: StepOf<'perform'>): void {
  requireCountdown(table)
  const fighter = table.fighter(by)
  const objection = objectionTo(table.fight, fighter, action)
  if (objection?.kind === 'impossible') return
  if (turn === 'joined' && (objection || !isDue(fighter) || fighter.reeling)) return
  if (turn !== 'free' && costsTurn(table, action)) spendTurn(table, by, action)
  if (!PREPARATIONS.includes(action.type)) dropSetUp(table.fight, by)
  carryOut(table, fighter, action)
}

export const turnCommands = {
  act(table: Table, { fighterId: by, action, together = [] }: CommandOf<'act'>): void {
    requireCountdown(table)
    const { fight } = table
    table.requireRest()
    const fighter = table.fighter(by)
    const inTurn = fight.actingId === by
    const objection = objectionTo(fight, fighter, action)
    table.object(objection)
    if (!inTurn) table.object(forbidden(`It is not ${table.label(fighter)}’s turn.`))

    const mayBeInterrupted = inTurn && !objection && interruptersOf(fight, fighter).length > 0
    if (mayBeInterrupted) table.doLast({ type: 'offer-interrupt', by, action })
    else table.doLast({ type: 'perform', by, action, turn: inTurn ? 'own' : 'free' })
    for (const id of together) {
      if (id === by || !findFighter(fight, id)) continue
      if (action.type === 'attack')
        for (const targetId of targetsOf(action)) standWith(fight, id, by, targetId)
      table.doLast({ type: 'perform', by: id, action, turn: 'joined' })
    }
  },

  hold(table: Table, { fighterId }: CommandOf<'hold'>): void {
    requireCountdown(table)
    table.requireRest()
    const fighter = table.fighter(fighterId)
    if (table.fight.actingId !== fighterId) refuse(`It is not ${table.label(fighter)}’s turn.`)
    fighter.turn.holding = true
    table.fact('holds', fighterId)
  },

  'step-in'(table: Table, { fighterId }: CommandOf<'step-in'>): void {
    requireCountdown(table)
    const { fight } = table
    const holder = table.fighter(fighterId)
    const [offer] = fight.steps
    const actor = findFighter(fight, fight.actingId)
    if (offer?.type !== 'offer-interrupt') table.requireRest()
    if (!isHolding(holder)) refuse(`${table.label(holder)} is not holding an action.`)
    if (actor && !mayInterrupt(holder, actor))
      table.object(forbidden(`${table.label(actor)} is the quicker of the two.`))

    if (actor && canAct(actor)) {
      const action = offer?.type === 'offer-interrupt' ? offer.action : null
      const together = fight.steps.flatMap((step) => (step.type === 'perform' ? step.by : []))
      fight.interrupted.push({ fighterId: actor.id, action, together })
    }
    fight.steps = []
    fight.actingId = fighterId
    Object.assign(holder.turn, { at: fight.count, holding: false, cameFromHold: true })
    table.fact('interrupts', fighterId, actor?.id)
  },

  'open-with'(table: Table, { fighterId, style }: CommandOf<'open-with'>): void {
    requireCountdown(table)
    const { fight } = table
    const fighter = table.fighter(fighterId)
    if (!isFullPhased(fight)) refuse('Only the full phased order has openings.')
    fighter.turn.opening = style
    for (const step of fight.steps)
      if (step.type === 'roll' && step.by === fighterId) restateRoll(table, step)
  },
}
