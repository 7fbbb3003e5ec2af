import { fold } from '../fold'
import { LIMITS } from '../limits'
import { displayName } from '../rules/sheet'
import type { CommandOf } from './commands'
import type { Fight, Side } from './fight'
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

export const sideCommands = {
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
