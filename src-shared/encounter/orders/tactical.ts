import type { Roll } from '../../rules/tests'
import type { Fight, Slot } from '../fight'
import type { Fighter } from '../fighter'
import {
  actionTotals,
  callsForRoll,
  carriedPlan,
  coreModifiers,
  diceOf,
  retarget,
  sharedAdjustment,
} from '../plans'
import { canAct, findFighter } from '../roster'
import { rollTiebreak } from './initiative'
import type { OrderTable, TurnOrder } from './turn-order'

export function rollTask(table: OrderTable, fighter: Fighter): void {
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

export const byHighestTotal = (a: Slot, b: Slot): number => b.total - a.total || b.tiebreak - a.tiebreak

/** Gives each declared action its place, unless its number has gone by. */
export function takeTaskRoll(fight: Fight, fighter: Fighter, roll: Roll): void {
  const { core, id: fighterId, turn } = fighter
  core.roll = roll
  const slots = actionTotals(fighter, roll, fight.rules).flatMap((total, intent) =>
    total === null || total > (fight.count ?? Infinity)
      ? []
      : { fighterId, intent, total, tiebreak: turn.tiebreak },
  )
  // A newcomer never displaces the action whose number has come, even on a tie.
  const underWay = fight.slots
    .slice(0, 1)
    .filter((slot) => slot.fighterId === fight.actingId && slot.total === fight.count)
  fight.slots = [...underWay, ...[...fight.slots.slice(underWay.length), ...slots].sort(byHighestTotal)]
}

/** All declare, all roll, and the actions resolve from the highest total down. */
export const tacticalOrder: TurnOrder = {
  admit(table, fighter) {
    const { fight } = table
    const plan = carriedPlan(fight, fighter)
    fighter.core.plan = plan
    fighter.lastTargetId = plan?.intents[0]?.targetId ?? fighter.lastTargetId
    fighter.turn.tiebreak = rollTiebreak(fighter, fight.rules, table.generator)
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

  // Actions are paid for by dividing the roll, and Stun is not used.
  charge: () => undefined,
  loseAction: () => undefined,
}
