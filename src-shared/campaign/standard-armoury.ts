import type { Rating, Weapon } from '../rules/sheet'
import { GAME_WEAPONS, STANDARD_WEAPONS } from '../rules/standard-weapons'
import type { Armoury } from './armoury'

/** The knife and the sword are the game's; all the rest are house rules. */
export const STANDARD_ARMOURY: Armoury = {
  kind: 'armoury',
  id: 'armoury',
  weapons: STANDARD_WEAPONS,
  armors: [
    { name: 'Heavy Coat', body: 1, head: 0 },
    { name: 'Leather', body: 2, head: 0 },
    { name: 'Mail', body: 4, head: 3 },
    { name: 'Plate', body: 6, head: 5 },
    { name: 'Helmet', body: 0, head: 3 },
    { name: 'Ballistic Vest', body: 4, head: 0 },
    { name: 'Combat Gear', body: 5, head: 4 },
    { name: 'Thick Hide', body: 2, head: 2 },
  ],
}

/** Whether a weapon is one of the game's own, with its figures unchanged. Any other is a house rule. */
export function isGameWeapon({ name, stun, wound, pointImpact }: Weapon): boolean {
  const same = (one: Rating, other: Rating): boolean => one.base === other.base && one.value === other.value
  return GAME_WEAPONS.some(
    (own) =>
      own.name === name && own.pointImpact === pointImpact && same(own.stun, stun) && same(own.wound, wound),
  )
}
