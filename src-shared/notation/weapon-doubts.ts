/** Weapons that are read one way, and may have been meant another. */
import type { Stock } from '../rules/armoury'
import { MUNDANE_LIMIT, sameName } from '../rules/scores'
import type { Weapon } from '../rules/sheet'
import { cite } from './misread'

const LEAST_LIKELY_RATING = 7
const SOUNDS_RANGED =
  /\bthrow(?:ing|n)\b|(?:gun|javelin|dart|shuriken|blowpipe|carbine|cannon|launcher|blaster)$/

/** A lone number may be something else: `Colt 45`, `Knife 2` for two knives, or `Sword 5` for STR+5. */
export function loneRatingDoubt(
  { name, stun: { base, value }, epic }: Weapon,
  stocked: boolean,
): string | null {
  if (base !== 'fixed') return null
  const rated = `${cite(name)} is rated ${value}`
  if (value > MUNDANE_LIMIT && !epic)
    return `${rated}, which is epic. If that is part of its name, put the name in quotes.`
  if (value >= 0 && value < LEAST_LIKELY_RATING)
    return `${rated}, which hurts almost nobody. To add to Strength, write STR+${value}.`
  return stocked ? `${rated} for Stun and Wound, in place of the armory’s ratings.` : null
}

/** `STR+3/5` is more likely to mean `STR+3/STR+5` than what it says. */
export function woundDoubt({ name, stun, wound: { base, value } }: Weapon): string | null {
  return stun.base === 'strength' && base === 'fixed' && value > 0 && value < LEAST_LIKELY_RATING
    ? `${cite(name)} has a fixed Wound of ${value}. To add to Strength, write STR+${value}.`
    : null
}

/** `Longbow 13/15` and `Rifle 17/19 long` are swung like clubs. */
export function reachDoubt({ name }: Weapon, armoury: Stock): string | null {
  const stocked = armoury.weapons.find((known) => sameName(known.name, name))
  const kinds = armoury.weapons.flatMap((known) => (known.ranged ? known.name.toLowerCase() : []))
  const singular = name.toLowerCase().replace(/s$/, '')
  const shoots = stocked
    ? stocked.ranged
    : SOUNDS_RANGED.test(singular) || kinds.some((kind) => kind !== '' && singular.endsWith(kind))
  return shoots
    ? `${cite(name)} has its own ratings, so it is a melee weapon unless “ranged” follows them.`
    : null
}
