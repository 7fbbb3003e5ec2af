import { bleedsOutIn } from '../rules/injury'
import { copyVitals } from '../rules/vitals'
import type { Action } from './actions'
import { admit } from './admission'
import type { CommandOf } from './commands'
import { countIn } from './copies'
import type { Fight, Slot } from './fight'
import type { Fighter } from './fighter'
import { breakOff, leaveGrapples } from './grappling'
import { isDue } from './orders/countdown'
import { byHighestTotal } from './orders/tactical'
import { makePeace } from './plans'
import { refuse } from './refusal'
import { canAct, findStructure, isStanding } from './roster'
import { accountOf, describeRuling } from './ruling-words'
import { followSheet } from './sheet-change'
import { requireSide } from './sides'
import type { Table } from './table'
import { dropAidFor } from './tasks'

/** A declared action is chosen again once its maker, or its target, has changed sides. */
function withdrawDeclared(fight: Fight, id: string): void {
  const concerns = (by: string, action: Action | null): boolean =>
    by === id || (action !== null && 'targetId' in action && action.targetId === id)
  const [offer] = fight.steps
  if (offer?.type === 'offer-interrupt' && concerns(offer.by, offer.action))
    fight.steps = fight.steps.filter((step) => step !== offer && step.type !== 'perform')
  // Those who drop out of a volley keep their actions.
  fight.steps = fight.steps.filter((step) => step.type !== 'perform' || !concerns(step.by, step.action))
  fight.interrupted = fight.interrupted.map((turn) =>
    concerns(turn.fighterId, turn.action)
      ? { ...turn, action: null, together: [] }
      : { ...turn, together: turn.together.filter((other) => other !== id) },
  )
}

export const overrulingCommands = {
  overrule(table: Table, { fighterId, changes }: CommandOf<'overrule'>): void {
    const { fight } = table
    const fighter = table.fighter(fighterId)
    if (changes.sideId !== undefined) requireSide(fight, changes.sideId)
    const [before, couldAct] = [accountOf(fight, fighter), canAct(fighter)]
    if (changes.grappling) leaveGrapples(table, fighter)
    const { presence } = changes
    const { sheet: oldSheet, sideId: oldSideId } = fighter
    if (presence) countIn(table, [fighter], () => (fighter.presence = presence))
    for (const [key, value] of Object.entries(changes)) {
      const part = [fighter.core, fighter.turn].find((each) => key in each) ?? fighter
      Object.assign(part, { [key]: value })
    }
    // Someone who is sent back waits to be called, whatever round they first came in.
    if (presence === 'waiting' && (fighter.arrives ?? 0) <= fight.round) fighter.arrives = null
    fighter.vitals = copyVitals(fighter.vitals)
    if (fighter.sideId !== oldSideId) {
      makePeace(fight, fighter)
      withdrawDeclared(fight, fighterId)
    }
    if (changes.sheet) followSheet(fight, fighter, oldSheet)
    table.fact('overruled', fighterId, null, describeRuling(before, accountOf(fight, fighter)))
    if (!isStanding(fighter) || fighter.stunnedThrough !== null) breakOff(table, fighter)
    if (bleedsOutIn(fighter.vitals) === null) dropAidFor(table, fighter)
    if (!couldAct) admit(table, fighter)
  },

  /** Sets the count of a fighter's next action, or in the tactical order its total; null takes it away. */
  place(table: Table, { fighterId, at }: CommandOf<'place'>): void {
    const { fight } = table
    const { turn } = table.fighter(fighterId)
    table.requireRest()
    if (fight.order === 'tactical') {
      const slot =
        fight.slots.find((each) => each.fighterId === fighterId) ?? refuse('They have no action waiting.')
      const others = fight.slots.filter((each) => each !== slot)
      fight.slots = at === null ? others : [...others, { ...slot, total: at }].sort(byHighestTotal)
    } else {
      if (fight.order === 'phased' && at !== null && at < 1) refuse('The phases end at 1.')
      if (at !== null && (turn.initiative === null || fight.order === 'standard')) turn.initiative = at
      turn.at = at
      turn.holding = false
      if (at !== null && fight.count !== null && at > fight.count) {
        // An interrupted turn keeps its count, so the most that can be given then is the next place.
        if (fight.interrupted.length === 0) fight.count = at
        else turn.at = fight.count
      }
    }
    table.fact('overruled', fighterId, null, at === null ? 'no further action this round' : `acts on ${at}`)
  },

  swap(table: Table, { fighterId, otherId }: CommandOf<'swap'>): void {
    const { fight } = table
    const [one, other] = [table.fighter(fighterId), table.fighter(otherId)]
    table.requireRest()
    if (fight.order === 'tactical') {
      const [a, b] = [fighterId, otherId].map((id) => fight.slots.find((slot) => slot.fighterId === id))
      if (!a || !b) refuse('Both must have an action waiting.')
      const moved = (slot: Slot, into: Slot): Slot => ({
        ...slot,
        total: into.total,
        tiebreak: into.tiebreak,
      })
      fight.slots = fight.slots.map((slot) => (slot === a ? moved(b, a) : slot === b ? moved(a, b) : slot))
    } else {
      if (!isDue(one) || !isDue(other)) refuse('Both must have an action waiting.')
      const placeOf = ({ turn: { initiative, at, tiebreak, held } }: Fighter): object => ({
        initiative,
        at,
        tiebreak,
        held,
      })
      const [first, second] = [placeOf(one), placeOf(other)]
      Object.assign(one.turn, second)
      Object.assign(other.turn, first)
      if (fight.actingId === fighterId) fight.actingId = otherId
      else if (fight.actingId === otherId) fight.actingId = fighterId
      fight.interrupted = fight.interrupted.filter(
        (turn) => turn.fighterId !== fighterId && turn.fighterId !== otherId,
      )
    }
    table.fact('overruled', fighterId, null, `changes places with ${table.label(other)}`)
  },

  'set-structure'(table: Table, { structureId, damage }: CommandOf<'set-structure'>): void {
    const structure =
      findStructure(table.fight, structureId) ?? refuse('That structure is not in this fight.')
    structure.damage = damage
    table.fact('overruled', structureId, null, `now ${damage}`)
  },

  'set-asks'({ fight }: Table, { asks }: CommandOf<'set-asks'>): void {
    fight.asks = asks
  },

  note(table: Table, { text }: CommandOf<'note'>): void {
    table.events.push({ type: 'ruling', text })
  },
}
