import { LIMITS } from '../../limits'
import { clamp } from '../../numbers'
import { findArm } from '../../rules/combatant'
import { coreDiceFor } from '../../rules/core-dice'
import type { HouseRules } from '../../rules/house-rules'
import type { Sheet } from '../../rules/sheet'
import type { Roll } from '../../rules/tests'
import type { TacticalFight } from '../fight'
import type { TacticalFighter } from '../fighter'
import { refuse } from '../refusal'
import { canAct, findFighter, isStanding } from '../roster'
import { status } from '../status'
import type { Table } from '../table'
import { rollTiebreak } from '../tiebreak'
import type { TurnOrder } from '../turn-order'
import { isMove } from './intents'
import {
  actionTotals,
  bulkOf,
  callsForRoll,
  carriedPlan,
  coreModifiers,
  diceOf,
  isExhausted,
  makePeace,
  redeclare,
  retarget,
  sharedAdjustment,
} from './plans'
import type { Slot } from './state'

export function rollTask(table: Table<TacticalFight>, fighter: TacticalFighter): void {
  const { plan } = fighter.core
  if (!plan || !callsForRoll(plan)) return
  const modifiers = coreModifiers(fighter, sharedAdjustment(plan), 'actions')
  table.doLast({
    type: 'roll',
    by: fighter.id,
    purpose: { type: 'task' },
    modifiers,
    hand: diceOf(fighter) + plan.bonusDice,
  })
}

export const byHighestTotal = (a: Slot, b: Slot): number =>
  Number(b.first) - Number(a.first) || b.total - a.total || b.tiebreak - a.tiebreak

/** Keeps the list in order without sorting it again for every roll. */
function insertSlot(slots: Slot[], slot: Slot, earliest: number): void {
  let at = slots.length
  for (; at > earliest && byHighestTotal(slots[at - 1] as Slot, slot) > 0; at--)
    slots[at] = slots[at - 1] as Slot
  slots[at] = slot
}

/** Gives each declared action its place, unless its number has gone by. */
export function takeTaskRoll(fight: TacticalFight, fighter: TacticalFighter, roll: Roll): void {
  const { core, id: fighterId, tiebreak } = fighter
  core.roll = roll
  const reached = fight.slots[0]?.first ? Infinity : (fight.count ?? Infinity)
  // A newcomer never displaces the action whose number has come, even on a tie.
  const next = fight.slots[0]
  const earliest = next?.fighterId === fight.actingId && next.total === fight.count ? 1 : 0
  const slots = fight.slots.slice()
  actionTotals(fighter, roll, fight.rules).forEach((total, intent) => {
    const declared = core.plan?.intents[intent]
    const first = !!declared && isMove(declared)
    if (total !== null && (first || total <= reached))
      insertSlot(slots, { fighterId, intent, total, tiebreak, first }, earliest)
  })
  fight.slots = slots
}

/** Core Dice go by role, unless the GM has set them. Nobody loses their last die to this. */
function followRole({ core, sheet }: TacticalFighter, oldSheet: Sheet, rules: HouseRules): void {
  const [old, now] = [coreDiceFor(oldSheet.role, rules), coreDiceFor(sheet.role, rules)]
  if (core.fullDice !== old || old === now) return
  core.fullDice = now
  if (core.dice > 0) core.dice = clamp(core.dice + now - old, 1, LIMITS.coreDice)
}

/** All declare, all roll, and the actions resolve from the highest total down. */
export const tacticalOrder: TurnOrder<TacticalFight> = {
  woundsHinder: false,
  enlist(fighter, rules) {
    const dice = coreDiceFor(fighter.sheet.role, rules)
    const core = { dice, fullDice: dice, endurance: null, size: 0, effort: 0, exerted: false }
    return { ...fighter, core: { ...core, plan: null, roll: null } }
  },

  beginRound(fight) {
    fight.stage = 'declare'
    for (const { core } of fight.fighters) {
      core.roll = null
      core.exerted = false
    }
  },
  hasRolled: ({ core }) => core.roll !== null,
  admit(table, fighter) {
    const { fight } = table
    const plan = carriedPlan(fight, fighter)
    fighter.core.plan = plan
    fighter.lastTargetId = plan?.intents[0]?.targetId ?? fighter.lastTargetId
    fighter.tiebreak = rollTiebreak(fighter, fight.rules, table.generator)
    if (fight.stage === 'resolve') rollTask(table, fighter)
  },

  advance(table) {
    const { fight } = table
    fight.actingId = null
    if (fight.stage === 'declare') retarget(fight)
    if (fight.stage !== 'resolve') return true
    for (let [slot] = fight.slots; slot; [slot] = fight.slots) {
      const fighter = findFighter(fight, slot.fighterId)
      if (fighter && canAct(fighter) && slot.total >= 1) {
        fight.actingId = fighter.id
        fight.count = slot.total
        return true
      }
      if (fighter) table.fact(canAct(fighter) ? 'fizzles' : 'stopped', fighter.id)
      fight.slots = fight.slots.slice(1)
    }
    fight.stage = 'gut-checks'
    return true
  },

  isRoundUnfinished: ({ round, stage }) => round > 0 && stage !== 'gut-checks',
  dropTurns: (fight) => void (fight.slots = []),

  upcoming: (fight) =>
    fight.slots.flatMap(({ fighterId, total, first }) => {
      const fighter = findFighter(fight, fighterId)
      return fighter && isStanding(fighter) && total >= 1 ? [{ fighter, at: total, first }] : []
    }),
  rolledPlace({ rules }, fighter) {
    const { roll } = fighter.core
    if (!roll) return undefined
    const totals = actionTotals(fighter, roll, rules).filter((total) => total !== null)
    return totals.length > 0 ? Math.max(...totals) : roll.total
  },
  place(fight, { id }, at) {
    const slot = fight.slots.find((each) => each.fighterId === id) ?? refuse('They have no action waiting.')
    const others = fight.slots.filter((each) => each !== slot)
    fight.slots =
      at === null ? others : [...others, { ...slot, total: at, first: false }].sort(byHighestTotal)
  },
  swap(fight, one, other) {
    const [a, b] = [one, other].map(({ id }) => fight.slots.find((slot) => slot.fighterId === id))
    if (!a || !b) refuse('Both must have an action waiting.')
    const moved = (slot: Slot, { total, tiebreak, first }: Slot): Slot => ({
      ...slot,
      total,
      tiebreak,
      first,
    })
    fight.slots = fight.slots.map((slot) => (slot === a ? moved(b, a) : slot === b ? moved(a, b) : slot))
  },

  modifiersNow(_fight, fighter, { purpose, modifiers: [adjustment] }) {
    if (purpose.type === 'defence' && purpose.inherent) return []
    return coreModifiers(fighter, adjustment?.value ?? 0, purpose.type === 'defence' ? 'defence' : 'actions')
  },
  rearm(fight, before, fighter, keyNow) {
    followRole(fighter, before.sheet, fight.rules)
    redeclare(fight, before, fighter, keyNow && ((key) => findArm(fighter, keyNow(key), fight.rules)))
  },
  changeSides: makePeace,
  standDown(fight, { id, core }) {
    core.plan = null
    fight.slots = fight.slots.filter(({ fighterId }) => fighterId !== id)
  },

  statuses({ rules }, fighter) {
    const { dice, fullDice } = fighter.core
    return [
      ...(dice < fullDice
        ? [status('Hurt', `(${dice} of ${fullDice} dice left)`, 'danger', 'tactical')]
        : []),
      ...(isExhausted(fighter, rules) ? [status('Exhausted', '', 'warn', 'tactical')] : []),
    ]
  },
  figures: ({ rules }, fighter) => [
    ['Core Dice when unhurt', fighter.core.fullDice],
    ['Endurance', bulkOf(fighter, rules).endurance],
    ['Size', fighter.core.size],
    ['turns of effort', fighter.core.effort],
  ],
}
