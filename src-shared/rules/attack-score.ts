import { findScore, MUNDANE_LIMIT, sameName, type NamedScore } from './scores'
import type { Weapon } from './sheet'
import { STANDARD_WEAPONS } from './standard-weapons'

/** The one skill for all guns, or for all bows and crossbows; null for any other weapon. */
export function shootingSkill({
  name,
  ranged,
  epic,
  stun,
  wound,
  shots,
}: Weapon): 'Firearms' | 'Archery' | null {
  if (!ranged || epic || Math.max(stun.value, wound.value) > MUNDANE_LIMIT) return null
  if (/bow/i.test(name)) return 'Archery'
  const isGun =
    shots !== null || STANDARD_WEAPONS.some((known) => known.shots !== null && sameName(known.name, name))
  return isGun ? 'Firearms' : null
}

/** The score that a weapon names, else that of its own name, else its shooting skill. With none, Prowess stands in. */
export function attackScore(scores: readonly NamedScore[], weapon: Weapon): NamedScore | undefined {
  if (weapon.using !== null) return findScore(scores, weapon.using)
  const skill = shootingSkill(weapon)
  return findScore(scores, weapon.name) ?? (skill ? findScore(scores, skill) : undefined)
}
