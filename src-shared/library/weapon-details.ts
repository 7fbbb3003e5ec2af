import { writeRating } from '../exchange/notation'
import { writeFlags } from '../exchange/notation/weapon-flags'
import { counted } from '../numbers'
import type { Weapon } from '../rules/sheet'

/** `STR+4/STR+5 · long`, or `14/15 · ranged · 6 shots`: what a list shows beside a weapon's name. */
export function weaponDetails(weapon: Weapon): string {
  const [stun, wound] = [writeRating(weapon.stun), writeRating(weapon.wound)]
  const ratings = stun === wound && weapon.stun.base === 'strength' ? stun : `${stun}/${wound}`
  const flags = writeFlags({ ...weapon, shots: null, reload: null })
  const shots = weapon.shots === null ? [] : [counted(weapon.shots, 'shot')]
  return [ratings.replaceAll('-', '−'), ...flags, ...shots].join(' · ')
}
