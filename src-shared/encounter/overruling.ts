import { bleedsOutIn } from '../rules/injury'
import { copyVitals } from '../rules/vitals'
import { admit } from './admission'
import type { CommandOf } from './commands'
import { countIn } from './copies'
import { breakOff, leaveGrapples } from './grappling'
import { refuse } from './refusal'
import { findStructure, isStanding, takesTurns } from './roster'
import { accountOf, describeRuling } from './ruling-words'
import { followSheet } from './sheet-change'
import { followAllegiance, requireSide } from './sides'
import type { Table } from './table'
import { dropAidFor } from './tasks'

export const overrulingCommands = {
  overrule(table: Table, { fighterId, changes }: CommandOf<'overrule'>): void {
    const { fight } = table
    const fighter = table.fighter(fighterId)
    if (changes.sideId !== undefined) requireSide(fight, changes.sideId)
    const [before, couldAct] = [accountOf(fight, fighter), takesTurns(fight, fighter)]
    if (changes.grappling) leaveGrapples(table, fighter)
    const { presence } = changes
    const { sheet: oldSheet, sideId: oldSideId } = fighter
    if (presence) countIn(table, [fighter], () => (fighter.presence = presence))
    for (const [key, value] of Object.entries(changes)) {
      const part = [fighter, 'core' in fighter ? fighter.core : fighter.turn].find((each) => key in each)
      if (part) Object.assign(part, { [key]: value })
    }
    // Someone who is sent back waits to be called, whatever round they first came in.
    if (presence === 'waiting' && (fighter.arrives ?? 0) <= fight.round) fighter.arrives = null
    fighter.vitals = copyVitals(fighter.vitals)
    if (fighter.sideId !== oldSideId) followAllegiance(table, fighter)
    if (changes.sheet) followSheet(fight, fighter, oldSheet)
    table.fact('overruled', fighterId, null, describeRuling(before, accountOf(fight, fighter)))
    if (!isStanding(fighter) || fighter.stunnedThrough !== null) breakOff(table, fighter)
    if (bleedsOutIn(fighter.vitals) === null) dropAidFor(table, fighter)
    if (!couldAct) admit(table, fighter)
  },

  /** Sets the count of a fighter's next action, or in the tactical order its total; null takes it away. */
  place(table: Table, { fighterId, at }: CommandOf<'place'>): void {
    table.requireRest()
    table.order.place(table.fight, table.fighter(fighterId), at)
    table.fact('overruled', fighterId, null, at === null ? 'no further action this round' : `acts on ${at}`)
  },

  swap(table: Table, { fighterId, otherId }: CommandOf<'swap'>): void {
    const [one, other] = [table.fighter(fighterId), table.fighter(otherId)]
    table.requireRest()
    table.order.swap(table.fight, one, other)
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
