import type { Stock } from '../rules/armoury'
import { sameName } from '../rules/scores'
import { TRAITS, type Weapon } from '../rules/sheet'
import { quote, writeName } from './names'
import { writeRating } from './ratings'
import { writeFlags } from './weapon-flags'

interface Readers {
  /** Quotes the score's name, so that a reader does not match it to the sheet's spelling. */
  keepSpelling?: boolean
  /** The armoury whose flags a reader would give to a weapon that states none. */
  armoury?: Stock
}

export const writeWeapon = (weapon: Weapon, readers?: Readers): string =>
  `${writeName(weapon.name)} ${writeDetails(weapon, readers)}`

/** All that follows a weapon's name. */
export function writeDetails(weapon: Weapon, { keepSpelling, armoury }: Readers = {}): string {
  const { name, stun, wound, using } = weapon
  const same = stun.base === 'strength' && wound.base === 'strength' && stun.value === wound.value
  const ratings = same ? writeRating(stun) : `${writeRating(stun)}/${writeRating(wound)}`
  const flags = writeFlags(weapon)
  const stocked = flags.length === 0 && armoury?.weapons.find((known) => sameName(known.name, name))
  const parts = [ratings, ...(stocked && writeFlags(stocked).length > 0 ? ['plain'] : flags)]
  if (using === null) return parts.join(' ')
  const isTrait = TRAITS.some((trait) => trait === using)
  return [...parts, 'using', keepSpelling ? quote(using) : isTrait ? using : writeName(using)].join(' ')
}
