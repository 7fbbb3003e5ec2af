import { fold } from '../fold'
import { LIMITS } from '../limits'
import { displayName } from '../rules/sheet'
import { admit } from './admission'
import { allegianceText, isNeutral, withAllegiance } from './alliances'
import type { CommandOf } from './commands'
import type { Fight, Side } from './fight'
import type { Fighter } from './fighter'
import { refuse } from './refusal'
import type { Table } from './table'

export const requireSide = (fight: Fight, sideId: string): Side =>
  fight.sides.find(({ id }) => id === sideId) ?? refuse('That side is not in this fight.')

/** A fight keeps two sides, and every side that someone is on, in whatever state. */
export const canRemoveSide = ({ sides, fighters }: Fight, { id }: Side): boolean =>
  sides.length > 2 && fighters.every(({ sideId }) => sideId !== id)

/** A name is typed letter by letter, so a twin is warned of and not refused. */
export const sharesName = (sides: readonly Side[], side: Side): boolean =>
  sides.some((other) => other.id !== side.id && fold(displayName(other)) === fold(displayName(side)))

/** After a fighter has gained or lost foes. */
export function followAllegiance(table: Table, fighter: Fighter): void {
  const { fight } = table
  table.order.changeSides(fight, fighter)
  if (!isNeutral(fight, fighter)) return
  table.order.standDown(fight, fighter)
  fight.steps = fight.steps.filter(
    (step) =>
      step.type !== 'roll' || step.by !== fighter.id || !['initiative', 'task'].includes(step.purpose.type),
  )
}

export const sideCommands = {
  'set-allegiance'(table: Table, { sideId, allegiance }: CommandOf<'set-allegiance'>): void {
    const { fight } = table
    const name = displayName(requireSide(fight, sideId))
    const allyId = typeof allegiance === 'object' && requireSide(fight, allegiance.allyId).id
    if (allyId === sideId) refuse('An alliance takes two sides.')
    const wereNeutral = fight.fighters.filter((fighter) => isNeutral(fight, fighter))
    fight.sides = withAllegiance(fight.sides, sideId, allegiance)
    const now = allegianceText(fight.sides, requireSide(fight, sideId)) || 'fighting alone'
    table.events.push({ type: 'ruling', text: `${name}, changed by the GM: now ${now}.` })
    for (const fighter of fight.fighters)
      if (fighter.sideId === sideId || fighter.sideId === allyId) followAllegiance(table, fighter)
    for (const fighter of wereNeutral) admit(table, fighter)
  },

  'add-side'({ fight }: Table, { id, name }: CommandOf<'add-side'>): void {
    if (fight.sides.length >= LIMITS.listLength) refuse(`A fight holds at most ${LIMITS.listLength} sides.`)
    if (fight.sides.some((side) => side.id === id || fold(side.name) === fold(name)))
      refuse('That side is in this fight already.')
    fight.sides = [...fight.sides, { id, name }]
  },

  'rename-side'({ fight }: Table, { sideId, name }: CommandOf<'rename-side'>): void {
    const side = requireSide(fight, sideId)
    fight.sides = fight.sides.map((each) => (each === side ? { ...side, name } : each))
  },

  'remove-side'({ fight }: Table, { sideId }: CommandOf<'remove-side'>): void {
    const side = requireSide(fight, sideId)
    if (!canRemoveSide(fight, side)) refuse('Only an empty side can be removed, and two must be left.')
    fight.sides = fight.sides.filter((each) => each !== side)
  },
}
