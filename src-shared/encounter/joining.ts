import { fingerprintOf } from '../fingerprint'
import { LIMITS } from '../limits'
import { sheetOf, type Sheet } from '../rules/sheet'
import { admit } from './admission'
import { isSummoned } from './appearance'
import type { CommandOf } from './commands'
import { closeGap, countIn, nextCopy } from './copies'
import { enlist } from './enlisting'
import type { Fighter } from './fighter'
import { breakOff } from './grappling'
import { bringStunIn } from './lasting-stun'
import { sceneryZoneOf, withFirstZones } from './map/start-zones'
import { forgetPosition } from './positions'
import { refuse } from './refusal'
import { findStructure, isKnown } from './roster'
import { arrive } from './rounds'
import { followSheet } from './sheet-change'
import { requireSide, sideCommands } from './sides'
import { involves } from './steps'
import { dismiss } from './summoning'
import type { Table } from './table'

/** Tells when the library's sheet has changed since a fighter copied it. */
export const sheetVersion = (source: Sheet): number => fingerprintOf(sheetOf(source))

export const rosterCommands = {
  ...sideCommands,

  add(table: Table, { recruits }: CommandOf<'add'>): void {
    const { fight } = table
    const total = recruits.reduce((sum, { count = 1 }) => sum + count, fight.fighters.length)
    if (total > LIMITS.fighters) refuse(`A fight holds at most ${LIMITS.fighters} fighters.`)
    for (const { sideId } of recruits) requireSide(fight, sideId)
    fight.sides = withFirstZones(fight, recruits)

    const newcomers = recruits.flatMap((recruit) => {
      const shared = { ...recruit, sheet: sheetOf(recruit.sheet) }
      const version = sheetVersion(shared.sheet)
      return Array.from({ length: recruit.count ?? 1 }, () =>
        table.order.enlist(
          enlist(fight, shared, {
            id: `f${++fight.joined}`,
            copy: nextCopy(fight, shared.characterId),
            sheetVersion: version,
            summonerId: null,
          }),
          table.rules,
        ),
      )
    })
    const fighters: Fighter[] = fight.fighters
    countIn(table, newcomers, () => fighters.push(...newcomers))
    for (const fighter of newcomers) {
      if (fight.round > 0) bringStunIn(fight, fighter)
      if (fight.round > 0 && fighter.presence === 'present') table.fact('joins', fighter.id)
      admit(table, fighter)
    }
  },

  remove(table: Table, { fighterId }: CommandOf<'remove'>): void {
    const { fight } = table
    const fighter = table.fighter(fighterId)
    table.fact('removed', fighterId)
    if (isSummoned(fighter)) dismiss(table, fighter)
    else if (!isKnown(fighter)) closeGap(table, fighter)
    fighter.presence = 'fled'
    breakOff(table, fighter)
    fight.fighters.splice(
      fight.fighters.findIndex(({ id }) => id === fighterId),
      1,
    )
    forgetPosition(fight, fighterId)
    fight.steps = fight.steps.filter((step) => !involves(step, fighterId))
    if (fight.actingId === fighterId) fight.actingId = null
  },

  'call-in'(table: Table, { fighterIds }: CommandOf<'call-in'>): void {
    const called = fighterIds.map((id) => table.fighter(id)).filter(({ presence }) => presence === 'waiting')
    if (called.length === 0) refuse('Nobody is waiting to be called.')
    arrive(table, called)
    for (const fighter of called) admit(table, fighter)
  },

  leave(table: Table, { fighterId, how }: CommandOf<'leave'>): void {
    const fighter = table.fighter(fighterId)
    fighter.presence = how
    table.fact(how === 'fled' ? 'flees' : 'surrenders', fighterId)
    breakOff(table, fighter)
  },

  disguise(table: Table, { fighterId, hidden, alias }: CommandOf<'disguise'>): void {
    const fighter = table.fighter(fighterId)
    countIn(table, [fighter], () => {
      fighter.hidden = hidden ?? fighter.hidden
      fighter.alias = alias ?? fighter.alias
    })
  },

  'update-sheet'(table: Table, { characterId, sheet, accept }: CommandOf<'update-sheet'>): void {
    const copy = sheetOf(sheet)
    for (const fighter of table.fight.fighters) {
      if (fighter.characterId !== characterId) continue
      fighter.sheetVersion = sheetVersion(copy)
      if (!accept) continue
      if (copy.speed !== fighter.sheet.speed) fighter.speed = copy.speed
      const oldSheet = fighter.sheet
      fighter.sheet = copy
      table.fact('overruled', fighter.id, null, 'takes the library’s sheet')
      const wasBusy = fighter.task !== null
      followSheet(table.fight, fighter, oldSheet)
      if (wasBusy && fighter.task === null) admit(table, fighter)
    }
  },

  'add-structure'(
    { fight }: Table,
    { name, toughness, people = 0, zoneId }: CommandOf<'add-structure'>,
  ): void {
    if (fight.structures.length >= LIMITS.listLength)
      refuse(`A fight holds at most ${LIMITS.listLength} structures.`)
    fight.structures.push({
      id: `s${++fight.joined}`,
      name,
      toughness,
      damage: 'intact',
      people,
      zoneId: sceneryZoneOf(fight.map, zoneId),
    })
  },

  'remove-structure'(table: Table, { structureId }: CommandOf<'remove-structure'>): void {
    const { fight } = table
    table.requireRest()
    const structure = findStructure(fight, structureId) ?? refuse('That structure is not in this fight.')
    table.fact('removed', structureId)
    fight.structures = fight.structures.filter((other) => other !== structure)
  },
}
