import type { Fight } from './fight'
import type { Fighter } from './fighter'
import { orderOf } from './orders'
import { isStanding } from './roster'
import type { Upcoming } from './turn-order'

/** The actions still to come this round, the acting fighter's first. */
export const upcoming = (fight: Fight): Upcoming[] => orderOf(fight).upcoming(fight)

/** The initiative, or the tactical total of a fighter's first action; for one who only defends, their roll. */
export const rolledPlace = (fight: Fight, fighter: Fighter): number | undefined =>
  orderOf(fight).rolledPlace(fight, fighter)

/** Everyone, by this round's roll, so that a list of them keeps still during the round. Those without one come last. */
export function inRolledOrder(fight: Fight): Fighter[] {
  const places = new Map<Fighter, number | undefined>(
    fight.fighters.map((fighter) => [fighter, rolledPlace(fight, fighter)]),
  )
  const rolled = (fighter: Fighter): number => places.get(fighter) ?? -Infinity
  const standing = (fighter: Fighter): number =>
    isStanding(fighter) ? 2 : fighter.presence === 'waiting' ? 1 : 0
  return [...fight.fighters].sort((a, b) => {
    if (rolled(a) !== rolled(b)) return rolled(b) - rolled(a)
    return rolled(a) === -Infinity ? standing(b) - standing(a) : b.tiebreak - a.tiebreak
  })
}
