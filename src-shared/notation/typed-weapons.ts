/** A weapon in a stat block's notation, for typing on a sheet. */
import type { Stock } from '../rules/armoury'
import { weaponSchema, type Weapon } from '../rules/sheet'
import { checked } from './checked'
import { attempt, cite, Misread, type Reading, type Warn } from './misread'
import { readWeapons, type TypedWeapon } from './weapons'

export type { Reading } from './misread'
export { writeRating } from './ratings'
export { writeWeapon } from './write-weapon'

type OnDoubt = (doubt: string) => void

/** Only text that would be lost is a problem. What may have been meant otherwise is a doubt. */
const warnings =
  (onDoubt?: OnDoubt): Warn =>
  (message, leftOver) => {
    if (leftOver !== undefined) throw new Misread(message)
    onDoubt?.(message)
  }

function usable({ weapon, rated }: TypedWeapon): Weapon {
  if (rated) return checked(weaponSchema, weapon)
  throw new Misread(`${cite(weapon.name)} is not in the armory. Add a rating, such as STR+2 or 12/13.`)
}

/** `Pistol 14/15 point-impact ranged using Pistols`, or a name from the armoury. */
export function readWeapon(text: string, armoury: Stock, onDoubt?: OnDoubt): Reading<Weapon> {
  return attempt(() => {
    const [first, second] = readWeapons(text, armoury, warnings(onDoubt))
    if (!first || second) throw new Misread('Type one weapon, such as Sword STR+5.')
    return usable(first)
  })
}

/** One or more of those, with commas or semicolons between. */
export function readWeaponList(text: string, armoury: Stock, onDoubt?: OnDoubt): Reading<Weapon[]> {
  return attempt(() => {
    const weapons = readWeapons(text, armoury, warnings(onDoubt)).map(usable)
    if (weapons.length === 0) throw new Misread('Type a weapon, such as Sword STR+5.')
    return weapons
  })
}
